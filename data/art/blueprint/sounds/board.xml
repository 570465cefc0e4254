<?xml version="1.0" encoding="UTF-8"?>
<!-- Six files, at many pitches. All else is as in the default pack. -->
<sounds>
  <room decay="3.4"/>

  <sound name="autocannon" file="sounds/zap.wav" pitch="1.5" volume="0.14"/>
  <sound name="rotary_gun" file="sounds/zap.wav" pitch="2" volume="0.12"/>
  <sound name="flak_gun" file="sounds/zap.wav" pitch="1.19" volume="0.16"/>
  <sound name="turret_gun" file="sounds/zap.wav" pitch="1" volume="0.18"/>
  <sound name="scattergun" file="sounds/crumple.wav" pitch="2" volume="0.24"/>
  <sound name="cannon" file="sounds/zap.wav" pitch="0.667" volume="0.26"/>
  <sound name="effects_sample" file="sounds/zap.wav" pitch="0.667" volume="0.26"/>
  <sound name="rocket" file="sounds/pencil.wav" pitch="1.3" volume="0.24"/>
  <sound name="howitzer" file="sounds/zap.wav" pitch="0.333" volume="0.34"/>
  <sound name="siege_gun" file="sounds/zap.wav" pitch="0.25" volume="0.42"/>

  <sound name="ricochet" file="sounds/tap.wav" pitch="1.5" volume="0.14"/>
  <sound name="dirt" file="sounds/tap.wav" pitch="0.5" volume="0.12"/>
  <sound name="armour" file="sounds/tap.wav" pitch="0.75" volume="0.24"/>
  <sound name="burst" file="sounds/tap.wav" pitch="1" volume="0.22"/>
  <sound name="blast" file="sounds/crumple.wav" pitch="1.2" volume="0.3"/>
  <sound name="small_death" file="sounds/crumple.wav" pitch="1" volume="0.36"/>
  <sound name="death" file="sounds/crumple.wav" pitch="0.75" volume="0.46"/>
  <sound name="demolition" file="sounds/crumple.wav" pitch="0.35" volume="0.7"/>
  <sound name="rubble" file="sounds/crumple.wav" pitch="1.5" volume="0.24"/>
  <sound name="rumble" pitch="2" volume="0.12"/>
  <sound name="build" file="sounds/pencil.wav" pitch="1" volume="0.1"/>
  <sound name="repair" file="sounds/pencil.wav" pitch="1.3" volume="0.1"/>
  <sound name="reclaim" file="sounds/pencil.wav" pitch="0.6" volume="0.1"/>
  <sound name="click" file="sounds/tap.wav" pitch="1" volume="0.2"/>

  <sound name="pad" file="sounds/glass.wav" pitch="1" volume="0.08"/>
  <sound name="strings" file="sounds/glass.wav" pitch="2" volume="0.055"/>
  <sound name="flute" file="sounds/glass.wav" pitch="2" volume="0.13"/>
  <sound name="horn" file="sounds/music_box.wav" pitch="1" volume="0.36" release="1"/>
  <sound name="keys" file="sounds/music_box.wav" pitch="2" volume="0.24"/>
  <sound name="harp" file="sounds/music_box.wav" pitch="1" volume="0.15"/>
  <sound name="bow" file="sounds/music_box.wav" pitch="0.5" volume="0.14"/>
  <sound name="pulse" file="sounds/zap.wav" pitch="0.125" volume="0.1"/>
  <sound name="drum" file="sounds/tap.wav" pitch="0.25" volume="0.3"/>
  <sound name="snare" file="sounds/tap.wav" pitch="1.5" volume="0.16"/>
  <sound name="crash" file="sounds/music_box.wav" pitch="2.67" volume="0.1"/>
  <sound name="swell" file="sounds/pencil.wav" pitch="0.6" volume="0.04"/>
</sounds>
