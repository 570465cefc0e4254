<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <sun bearing="238" height="38"/>
  <style roughness="1" clouds="0.33" bloom="0.22"/>
  <palette sunlight="#ffedcc" skylight="#a2b6e2" fog="#97a2c4" backdrop="#161312"
           grass="#4f7845" meadow="#8f9c52" dirt="#bb9e74" sand="#ccb486"
           shallows="#46b3b0" deeps="#1c5a8a" foam="#edf7f5"
           stone="#bfb094" crag="#9e8a6e" moss="#587c44" earth="#7a6048"
           board="#6a4a32" table="#3c2c24"
           primer="#b9bcc0" soot="#332f2b" paper="#cfc7a8" ink="#3c342c"/>

  <deposit model="models/deposit.glb" icon="icons/deposit.svg" colour="#ffd23c"/>

  <scatter model="models/crag.glb" on="cliff" density="62" sink="-0.25 0.55"
           scale="0.75 1.2" colour="#d6c3a2" other_colour="#b09a7e"/>
  <scatter model="models/pine.glb" on="rock" climate="lush" margin="1" density="16"
           clumping="0.22" scale="0.7 1.4" colour="#2c6648" other_colour="#558c4a"/>
  <scatter model="models/oak.glb" on="rock" climate="lush" margin="1" density="9"
           clumping="0.25" scale="0.7 1.25" colour="#5c9040" other_colour="#b4ac44"/>
  <scatter model="models/oak.glb" on="rock" climate="lush" margin="1" density="2"
           clumping="0.62" scale="0.8 1.2" colour="#d09434" other_colour="#c06434"/>
  <scatter model="models/bush.glb" on="rock" climate="lush" margin="1" density="10"
           clumping="0.2" scale="0.5 1" colour="#4f8444" other_colour="#94a24a"/>
  <scatter model="models/crag.glb" on="rock" edge="true" density="34" sink="-1.7 -0.3"
           scale="0.7 1.15" colour="#cfc0a4" other_colour="#a6967e"/>
  <scatter model="models/bush.glb" on="cliff" climate="lush" density="12"
           clumping="0.5" sink="-0.3 0" scale="0.5 0.95" colour="#4f8444" other_colour="#94a24a"/>
  <scatter model="models/boulder.glb" on="grass" beside="cliff" density="7"
           clumping="0.3" scale="0.18 0.45" colour="#cfc0a4" other_colour="#a6967e"/>
  <scatter model="models/bush.glb" on="grass" margin="1" density="5"
           clumping="0.72" scale="0.28 0.55" colour="#3f7844" other_colour="#6f9848"/>
  <scatter model="models/tuft.glb" on="grass" margin="1" density="12"
           clumping="0.5" scale="0.55 1.05" colour="#6c9a50" other_colour="#a4b264"/>
  <scatter model="models/flowers.glb" on="grass" margin="1" density="6"
           clumping="0.74" scale="0.8 1.2" colour="#f4eee0" other_colour="#ecc860"/>
  <scatter model="models/reeds.glb" on="water" beside="sand" density="40"
           clumping="0.66" scale="0.6 1.1" colour="#58864a" other_colour="#9aa858"/>
  <scatter model="models/boulder.glb" on="dirt" margin="1" density="4"
           clumping="0.45" scale="0.14 0.32" colour="#d8ccb4" other_colour="#b0a28c"/>

  <scatter model="models/crag.glb" on="rock" climate="arid" margin="2" density="5"
           clumping="0.35" sink="-3.2 -0.8" scale="1.1 2" colour="#dcb488" other_colour="#bc8c64"/>
  <scatter model="models/cactus.glb" on="rock" climate="arid" margin="1" density="2.5"
           scale="0.7 1.3" colour="#5c8c54" other_colour="#86a05c"/>
  <scatter model="models/tuft.glb" on="sand" climate="arid" density="7"
           clumping="0.6" scale="0.7 1.3" colour="#9c8c50" other_colour="#86884c"/>
  <scatter model="models/bush.glb" on="sand" climate="arid" density="2.5"
           clumping="0.66" scale="0.25 0.5" colour="#8c9058" other_colour="#a89460"/>
  <scatter model="models/boulder.glb" on="sand" climate="arid" density="3"
           clumping="0.6" scale="0.14 0.4" colour="#d0b48c" other_colour="#b08c68"/>
</pack>
