<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <sun bearing="238" height="46"/>
  <palette sunlight="#ffe9c4" skylight="#a3b4dc" fog="#8890ac" backdrop="#14171d"
           grass="#66853f" meadow="#8c9c4e" dirt="#a08560" sand="#d2bf8c"
           shallows="#52b0b0" deeps="#21628c"
           stone="#a39c90" crag="#7c7068" moss="#566d3c" earth="#5c4838"/>

  <deposit model="models/deposit.glb" icon="icons/deposit.svg" colour="#ffd23c"/>

  <scatter model="models/pine.glb" on="rock" margin="3" density="7" clumping="0.45"
           scale="0.8 1.45" colour="#3f7443" other_colour="#6a9146"/>
  <scatter model="models/bush.glb" on="rock" margin="2" density="1.2" clumping="0.3"
           scale="0.6 1.2" colour="#5d8440" other_colour="#9a9a44"/>
  <scatter model="models/boulder.glb" on="rock" edge="true" density="14"
           scale="0.5 1.1" colour="#a39c90" other_colour="#857b72"/>
  <scatter model="models/tuft.glb" on="grass" margin="1" density="4" clumping="0.55"
           scale="0.6 1.1" colour="#7fa04a" other_colour="#a8b45c"/>
  <scatter model="models/boulder.glb" on="dirt" margin="1" density="2" clumping="0.5"
           scale="0.12 0.26" colour="#b3a690" other_colour="#8e806e"/>
</pack>
