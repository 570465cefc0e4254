<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <type name="jeep" model="models/flak.glb" scale="0.8" icon="icons/jeep.svg" recoil="0.1"
        dust="dust" tracks="tyres" death="explosion"/>
</pack>
