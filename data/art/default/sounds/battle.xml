<?xml version="1.0" encoding="UTF-8"?>
<sounds>
  <room decay="2.1"/>

  <sound name="autocannon" file="sounds/autocannon.wav" volume="0.34" vary="0.1" gap="0.055"/>
  <sound name="rotary_gun" file="sounds/rotary_gun.wav" volume="0.28" vary="0.06" gap="0.12"/>
  <sound name="flak_gun" file="sounds/flak_gun.wav" volume="0.4" vary="0.07" gap="0.12"/>
  <sound name="turret_gun" file="sounds/turret_gun.wav" volume="0.4" vary="0.06" gap="0.08"/>
  <sound name="scattergun" file="sounds/scattergun.wav" volume="0.55" vary="0.08" gap="0.09" priority="4"/>
  <sound name="cannon" file="sounds/cannon.wav" volume="0.52" vary="0.1" gap="0.08" priority="4" voices="6"/>
  <sound name="rocket" file="sounds/rocket.wav" volume="0.26" vary="0.12" gap="0.13" priority="4"/>
  <sound name="howitzer" file="sounds/howitzer.wav" volume="0.62" vary="0.08" gap="0.16" priority="5"
         reach="1.6" reverb="0.25"/>
  <sound name="siege_gun" file="sounds/siege_gun.wav" volume="0.72" vary="0.05" gap="0.18" priority="6"
         reach="1.8" reverb="0.25"/>

  <sound name="ricochet" file="sounds/ricochet.wav" volume="0.22" vary="0.22" gap="0.09" priority="1"/>
  <sound name="dirt" file="sounds/dirt.wav" volume="0.2" vary="0.2" gap="0.1" priority="1"/>
  <sound name="armour" file="sounds/armour.wav" volume="0.3" vary="0.16" gap="0.1" priority="2"/>
  <sound name="burst" file="sounds/burst.wav" volume="0.36" vary="0.16" gap="0.1" priority="2"/>
  <sound name="blast" file="sounds/blast.wav" volume="0.5" vary="0.14" gap="0.14" priority="5" reach="1.4"/>

  <sound name="small_death" file="sounds/small_death.wav" volume="0.6" vary="0.14" gap="0.1" priority="6"
         reach="1.2"/>
  <sound name="death" file="sounds/death.wav" volume="0.72" vary="0.14" gap="0.14" priority="6"
         reach="1.4" reverb="0.22"/>
  <sound name="demolition" file="sounds/demolition.wav" volume="1.1" vary="0.08" gap="0.25" priority="7"
         reach="2.5" reverb="0.3" voices="3"/>
  <sound name="rubble" file="sounds/rubble.wav" volume="0.45" vary="0.15" gap="0.14" priority="4"/>
  <sound name="rumble" file="sounds/rumble.wav" volume="0.4" loop="true"/>
  <sound name="effects_sample" file="sounds/cannon.wav" volume="0.52" gap="0.25"/>

  <sound name="build" file="sounds/build.wav" volume="0.17" vary="0.08" gap="0.33" priority="1" reach="0.7"/>
  <sound name="repair" file="sounds/repair.wav" volume="0.15" vary="0.04" gap="0.38" priority="1" reach="0.7"/>
  <sound name="reclaim" file="sounds/reclaim.wav" volume="0.12" vary="0.1" gap="0.33" priority="1" reach="0.7"/>

  <weapon name="*" fire="autocannon" hit="ricochet" miss="dirt"/>
  <weapon name="*" from="40" fire="cannon" hit="armour" miss="dirt"/>
  <weapon name="*" from="140" fire="howitzer" hit="blast"/>
  <weapon name="autocannon" fire="autocannon" hit="ricochet" miss="dirt"/>
  <weapon name="rotary_gun" fire="rotary_gun" hit="ricochet" miss="dirt"/>
  <weapon name="flak_gun" fire="flak_gun" hit="burst"/>
  <weapon name="turret_gun" fire="turret_gun" hit="armour" miss="dirt"/>
  <weapon name="scattergun" fire="scattergun" hit="burst"/>
  <weapon name="cannon" fire="cannon" hit="armour" miss="dirt"/>
  <weapon name="rocket" fire="rocket" hit="blast" miss="burst"/>
  <weapon name="howitzer" fire="howitzer" hit="blast"/>
  <weapon name="siege_gun" fire="siege_gun" hit="blast"/>

  <!-- Voices are a scale's steps apart, so that replies stay in the music's key. -->
  <type name="*" death="small_death" select="select"/>
  <type name="*" from="1" death="death" select="select"/>
  <type name="*" from="3" death="demolition" select="select"/>
  <type name="builder" voice="1"/>
  <type name="scout" voice="1.498"/>
  <type name="raider" voice="1.335"/>
  <type name="gunship" voice="1.189"/>
  <type name="flak" voice="0.891"/>
  <type name="missile" voice="0.891"/>
  <type name="riot" voice="0.749"/>
  <type name="tank" voice="0.667"/>
  <type name="artillery" voice="0.595"/>
  <type name="titan" voice="0.375"/>
  <type name="headquarters" select="select_structure" voice="0.749"/>
  <type name="factory" select="select_structure"/>
  <type name="lab" select="select_structure" voice="1.189"/>
  <type name="extractor" select="select_structure" voice="0.891"/>
  <type name="turret" select="select_structure" voice="1.335"/>
  <type name="radar" select="select_structure" voice="1.498"/>
  <type name="relay" select="select_structure" voice="1.498" death="small_death"/>
  <type name="wall" select="select_structure" voice="0.667" death="rubble"/>
</sounds>
