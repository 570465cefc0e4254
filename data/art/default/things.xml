<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <shadow image="sprites/blob.svg"/>
  <scaffold model="models/scaffold.glb"/>
  <damage smoke="smoke" fire="fire" scorch="sprites/scorch.png"/>
  <blip icon="icons/blip.svg" icon_size="11"/>

  <type name="*" icon="icons/unit.svg" death="explosion"/>

  <type name="builder" model="models/builder.glb" icon="icons/builder.svg" dust="dust"
        tracks="treads" death="explosion"/>
  <type name="scout" model="models/scout.glb" icon="icons/scout.svg" dust="dust" death="explosion"/>
  <type name="raider" model="models/raider.glb" icon="icons/raider.svg" recoil="0.1" dust="dust"
        tracks="tyres" death="explosion"/>
  <type name="riot" model="models/riot.glb" icon="icons/riot.svg" recoil="0.25" dust="dust"
        tracks="treads" death="explosion"/>
  <type name="tank" model="models/tank.glb" icon="icons/tank.svg" recoil="0.35" dust="dust"
        tracks="treads" death="explosion"/>
  <type name="missile" model="models/missile.glb" icon="icons/missile.svg" recoil="0.12"
        dust="dust" tracks="tyres" death="explosion"/>
  <type name="artillery" model="models/artillery.glb" icon="icons/artillery.svg" recoil="0.4"
        dust="dust" tracks="treads" death="explosion"/>
  <type name="gunship" model="models/gunship.glb" icon="icons/gunship.svg" icon_size="15"
        recoil="0.08" spin="4.3" death="explosion"/>
  <type name="flak" model="models/flak.glb" icon="icons/flak.svg" recoil="0.12" dust="dust"
        tracks="tyres" death="explosion"/>
  <type name="titan" model="models/titan.glb" icon="icons/titan.svg" icon_size="22"
        death="demolition" recoil="0.7" exhaust="fumes" dust="dust" tracks="treads"/>

  <type name="headquarters" model="models/headquarters.glb" icon="icons/headquarters.svg"
        icon_size="24" death="demolition" spin="0.2"/>
  <type name="extractor" model="models/extractor.glb" icon="icons/extractor.svg" icon_size="14"
        spin="0.6" death="explosion"/>
  <type name="relay" model="models/relay.glb" icon="icons/relay.svg" icon_size="9" spin="0.15"
        death="explosion"/>
  <type name="factory" model="models/factory.glb" icon="icons/factory.svg" icon_size="19"
        death="demolition" spin="0" working_spin="1.5" exhaust="steam"/>
  <type name="lab" model="models/lab.glb" icon="icons/lab.svg" icon_size="18" death="demolition"
        spin="0.3"/>
  <type name="turret" model="models/turret.glb" icon="icons/turret.svg" icon_size="14"
        recoil="0.3" death="explosion"/>
  <type name="radar" model="models/radar.glb" icon="icons/radar.svg" icon_size="14" spin="0.18"
        death="explosion"/>
  <type name="wall" model="models/wall.glb" icon="icons/structure.svg" icon_size="6"
        death="rubble"/>

  <weapon name="*" muzzle="flash" hit="hit" miss="miss">
    <shot image="sprites/streak.svg" length="3" width="0.3" colour="#ffe08a" glow="0.5"/>
  </weapon>
  <weapon name="autocannon" muzzle="small_flash" hit="sparks" miss="kick">
    <shot image="sprites/streak.svg" length="2.4" width="0.18" colour="#ffe9a0" glow="0.6"/>
  </weapon>
  <weapon name="scattergun" muzzle="spray" hit="burst" miss="burst">
    <shot image="sprites/streak.svg" length="1.8" width="0.6" colour="#ff9840" glow="0.6"/>
  </weapon>
  <weapon name="cannon" muzzle="flash" hit="hit" miss="miss">
    <shot image="sprites/streak.svg" length="4" width="0.3" colour="#ffd070" glow="0.6"/>
  </weapon>
  <weapon name="turret_gun" muzzle="flash" hit="hit" miss="kick">
    <shot image="sprites/streak.svg" length="4" width="0.28" colour="#9cecff" glow="0.6"/>
  </weapon>
  <weapon name="rotary_gun" muzzle="small_flash" hit="sparks" miss="kick">
    <shot image="sprites/streak.svg" length="4" width="0.2" colour="#ff8a5c" glow="0.6"/>
  </weapon>
  <weapon name="flak_gun" muzzle="small_flash" hit="flak" miss="flak">
    <shot image="sprites/streak.svg" length="3.5" width="0.22" colour="#fff0c8" glow="0.6"/>
  </weapon>
  <weapon name="rocket" muzzle="launch" trail="rocket_trail" spacing="0.8" arc="0.11" hit="hit"
          miss="miss">
    <shot image="sprites/streak.svg" length="1.6" width="0.5" colour="#ffb450" glow="0.6"/>
  </weapon>
  <weapon name="howitzer" muzzle="big_flash" trail="shell_trail" spacing="1.6" arc="0.26"
          hit="blast" miss="blast">
    <shot image="sprites/streak.svg" length="1.6" width="0.6" colour="#ffb45a" glow="0.4"/>
  </weapon>
  <weapon name="siege_gun" muzzle="big_flash" hit="blast" miss="blast">
    <shot image="sprites/streak.svg" length="7" width="0.8" colour="#ffc070" glow="0.7"/>
  </weapon>

  <beam name="build" image="sprites/beam.svg" width="0.2" colour="#7fe4ff" glow="0.6"
        tip="welding"/>
  <beam name="repair" image="sprites/beam.svg" width="0.2" colour="#8cffa8" glow="0.6"
        tip="welding"/>
  <beam name="reclaim" image="sprites/beam.svg" width="0.2" colour="#ffc84a" glow="0.6"
        tip="cutting"/>
</pack>
