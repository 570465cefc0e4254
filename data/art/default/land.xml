<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <sun bearing="252" height="41"/>
  <palette sunlight="#ffebc8" skylight="#a9b9de" fog="#97a4c2" backdrop="#14171d"
           grass="#557546" meadow="#8b9659" dirt="#ab9570" sand="#d3c294"
           shallows="#56adac" deeps="#245f86"
           stone="#a3a094" crag="#888178" moss="#47613c" earth="#7a6048" board="#3a3432" primer="#b9bcc0" soot="#252322"/>

  <deposit model="models/deposit.glb" icon="icons/deposit.svg" colour="#ffd23c"/>

  <scatter model="models/pine.glb" on="rock" margin="2" density="12" clumping="0.35"
           scale="0.8 1.45" colour="#3a7048" other_colour="#6a9148"/>
  <scatter model="models/bush.glb" on="rock" margin="1" density="2" clumping="0.3"
           scale="0.6 1.1" colour="#5d8440" other_colour="#a09a48"/>
  <scatter model="models/boulder.glb" on="rock" edge="true" density="14"
           scale="0.6 1.2" colour="#b4b0a4" other_colour="#8c867e"/>
  <scatter model="models/boulder.glb" on="cliff" density="36" clumping="0.2"
           scale="0.55 1.2" colour="#b4b0a4" other_colour="#8c867e"/>
  <scatter model="models/bush.glb" on="cliff" density="9" clumping="0.5"
           scale="0.5 0.9" colour="#4f7c44" other_colour="#86964a"/>
  <scatter model="models/tuft.glb" on="grass" margin="1" density="9" clumping="0.55"
           scale="0.7 1.25" colour="#86a35e" other_colour="#b4bb74"/>
  <scatter model="models/flowers.glb" on="grass" margin="1" density="5" clumping="0.75"
           scale="0.8 1.2" colour="#fff8e8" other_colour="#f4dc84"/>
  <scatter model="models/boulder.glb" on="dirt" margin="1" density="4" clumping="0.45"
           scale="0.14 0.32" colour="#d8ccb4" other_colour="#b0a28c"/>
</pack>
