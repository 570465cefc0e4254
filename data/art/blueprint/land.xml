<?xml version="1.0" encoding="UTF-8"?>
<!-- A drawing in white ink on blue paper. What is not here comes from the default pack. -->
<pack bare="true">
  <sun bearing="225" height="55"/>
  <style roughness="0" clouds="0" grid="0.3" outlines="0.9" wash="0.9" bloom="0.4"/>
  <palette sunlight="#b4b8c0" skylight="#f0f4ff" fog="#7078a0" backdrop="#061430"
           grass="#0c2a5c" meadow="#1c4c8c" dirt="#1c4680" sand="#2a5c98"
           shallows="#0a2452" deeps="#051638" foam="#9fd8ff"
           stone="#3c74b4" crag="#2c5e9e" moss="#16407a" earth="#16407a"
           board="#a8ccf0" table="#0a2048" paper="#11356e" ink="#dcf0ff"
           primer="#e4f0ff" soot="#24405e"/>

  <deposit model="models/deposit.glb" icon="icons/deposit.svg" colour="#ffe066"/>

  <scatter model="models/crag.glb" on="cliff" density="45" sink="-0.1 0.1" scale="1 1"
           colour="#3c74b4"/>
  <scatter model="models/pine.glb" on="rock" margin="1" density="6" scale="1 1" colour="#4c8cc8"/>
</pack>
