<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <shadow image="sprites/blob.svg"/>

  <type name="*" icon="icons/unit.svg" death="explosion"/>

  <type name="builder" model="models/builder.glb" icon="icons/builder.svg" death="explosion"/>
  <type name="scout" model="models/scout.glb" icon="icons/scout.svg" death="explosion"/>
  <type name="raider" model="models/raider.glb" icon="icons/raider.svg" death="explosion"
        recoil="0.1"/>
  <type name="riot" model="models/riot.glb" icon="icons/riot.svg" death="explosion" recoil="0.25"/>
  <type name="tank" model="models/tank.glb" icon="icons/tank.svg" death="explosion" recoil="0.35"/>
  <type name="missile" model="models/missile.glb" icon="icons/missile.svg" death="explosion"
        recoil="0.12"/>
  <type name="artillery" model="models/artillery.glb" icon="icons/artillery.svg" death="explosion"
        recoil="0.35"/>
  <type name="titan" model="models/titan.glb" icon="icons/titan.svg" icon_size="22"
        death="explosion" recoil="0.7"/>

  <type name="headquarters" model="models/headquarters.glb" icon="icons/headquarters.svg"
        icon_size="24" death="explosion" spin="0.2"/>
  <type name="extractor" model="models/extractor.glb" icon="icons/extractor.svg" icon_size="14"
        death="explosion" spin="0.35"/>
  <type name="factory" model="models/factory.glb" icon="icons/factory.svg" icon_size="19"
        death="explosion" spin="0" working_spin="1.5"/>
  <type name="turret" model="models/turret.glb" icon="icons/turret.svg" icon_size="14"
        death="explosion" recoil="0.3"/>
  <type name="wall" model="models/wall.glb" icon="icons/structure.svg" icon_size="6"
        death="rubble"/>

  <weapon name="*" muzzle="flash" hit="hit" miss="miss">
    <shot image="sprites/streak.svg" length="3" width="0.3" colour="#ffe08a" glow="0.5"/>
  </weapon>
  <weapon name="autocannon" muzzle="small_flash" hit="sparks" miss="kick">
    <shot image="sprites/streak.svg" length="2.4" width="0.18" colour="#fff2b0" glow="0.5"/>
  </weapon>
  <weapon name="scattergun" muzzle="flash" hit="burst" miss="burst">
    <shot image="sprites/streak.svg" length="1.8" width="0.6" colour="#ffa04a" glow="0.5"/>
  </weapon>
  <weapon name="cannon" muzzle="flash" hit="hit" miss="miss">
    <shot image="sprites/streak.svg" length="3.4" width="0.32" colour="#ffd878" glow="0.5"/>
  </weapon>
  <weapon name="turret_gun" muzzle="flash" hit="hit" miss="kick">
    <shot image="sprites/streak.svg" length="4" width="0.28" colour="#b8f4ff" glow="0.5"/>
  </weapon>
  <weapon name="rocket" muzzle="launch" trail="rocket_trail" spacing="0.9" arc="0.1" hit="hit"
          miss="miss">
    <shot image="sprites/streak.svg" length="1.5" width="0.45" colour="#ffc060" glow="0.4"/>
  </weapon>
  <weapon name="howitzer" muzzle="big_flash" trail="shell_trail" spacing="1.6" arc="0.26"
          hit="blast" miss="blast">
    <shot image="sprites/streak.svg" length="1.6" width="0.6" colour="#ffb45a" glow="0.3"/>
  </weapon>
  <weapon name="siege_gun" muzzle="big_flash" hit="blast" miss="blast">
    <shot image="sprites/streak.svg" length="6" width="0.8" colour="#ffc070" glow="0.6"/>
  </weapon>

  <beam name="build" image="sprites/beam.svg" width="0.2" colour="#7fe4ff" glow="0.6" tip="welding"/>
  <beam name="repair" image="sprites/beam.svg" width="0.2" colour="#8cffa8" glow="0.6" tip="welding"/>
  <beam name="reclaim" image="sprites/beam.svg" width="0.2" colour="#ffc84a" glow="0.6" tip="welding"/>
  <blip icon="icons/blip.svg" icon_size="11"/>
</pack>
