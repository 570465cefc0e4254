<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are in metres, times in seconds, and turning in degrees a second. -->
<rules>
  <unit name="builder" title="Builder" description="Builds, assists, repairs, and reclaims wrecks."
        cost="100" build_time="8" hit_points="260" radius="0.9" sight="36"
        speed="5.5" acceleration="12" turn_rate="300" build_range="7">
    <builds type="extractor"/>
    <builds type="relay"/>
    <builds type="factory"/>
    <builds type="turret"/>
    <builds type="wall"/>
    <builds type="radar"/>
    <builds type="lab"/>
    <builds type="headquarters"/>
    <reflex name="run_for_territory"/>
    <reflex name="scavenge"/>
  </unit>
  <unit name="scout" title="Scout" description="Very fast, and sees far. Unarmed."
        cost="40" build_time="4" hit_points="90" radius="0.7" sight="64"
        speed="12" acceleration="20" turn_rate="400"/>
  <unit name="raider" title="Raider" description="Fast and cheap. Cuts supply, and runs down missiles and artillery."
        cost="70" build_time="5" hit_points="205" radius="0.8" sight="40"
        speed="12" acceleration="18" turn_rate="360" weapon="autocannon">
    <beats type="missile"/>
    <beats type="artillery"/>
  </unit>
  <unit name="riot" title="Riot" description="Slow, and holds a line. Its splash shreds raiders."
        cost="140" build_time="9" hit_points="410" radius="1" sight="36"
        speed="3.5" acceleration="8" turn_rate="200" weapon="scattergun">
    <beats type="raider"/>
  </unit>
  <unit name="tank" title="Tank" description="The line of battle."
        cost="130" build_time="8" hit_points="600" radius="1" sight="42"
        speed="5" acceleration="10" turn_rate="240" weapon="cannon">
    <beats type="riot"/>
    <beats type="turret"/>
  </unit>
  <unit name="missile" title="Missile carrier" description="Keeps its distance, never misses, and hits aircraft too. Fragile."
        cost="130" build_time="8" hit_points="130" radius="1" sight="48"
        speed="5" acceleration="14" turn_rate="360" weapon="rocket">
    <beats type="riot"/>
    <beats type="tank"/>
    <reflex name="back_away"/>
  </unit>
  <unit name="artillery" title="Artillery" description="Breaks defences from afar, over cliffs. Helpless up close."
        cost="260" build_time="15" hit_points="160" radius="1" sight="36" requires="lab"
        speed="3.5" acceleration="6" turn_rate="150" weapon="howitzer">
    <beats type="turret"/>
  </unit>
  <unit name="gunship" title="Gunship" description="Flies over everything. Most weapons cannot reach it."
        cost="280" build_time="16" hit_points="600" radius="1.3" sight="46" requires="lab"
        speed="10" acceleration="9" turn_rate="220" flies="true" weapon="rotary_gun">
    <beats type="artillery"/>
    <beats type="tank"/>
  </unit>
  <unit name="flak" title="Flak" description="Guards the sky, and cannot fire at the ground."
        cost="110" build_time="7" hit_points="320" radius="1" sight="48"
        speed="6" acceleration="10" turn_rate="260" weapon="flak_gun">
    <beats type="gunship"/>
  </unit>
  <unit name="titan" title="Titan" description="Ends a long game, at a price."
        cost="2400" build_time="80" hit_points="12000" radius="3" sight="50" requires="lab"
        speed="3" acceleration="4" turn_rate="80" weapon="siege_gun">
    <beats type="raider"/>
    <beats type="riot"/>
    <beats type="tank"/>
    <beats type="turret"/>
  </unit>
</rules>
