<?xml version="1.0" encoding="UTF-8"?>
<!-- One of each kind of thing, and all so quick that a match has met them within seconds. -->
<rules>
  <weapon name="gun" flight="straight" damage="30" reload="0.3" range="17" speed="70" scatter="0.4"/>
  <weapon name="rocket" flight="homing" damage="50" reload="0.5" range="20" speed="40" targets="both"/>
  <weapon name="mortar" flight="ballistic" damage="60" reload="1" range="30" min_range="4" speed="30" splash="2.5"/>
  <unit name="builder" title="Builder" description="Builds &amp; mends." cost="10" build_time="0.5" hit_points="100"
        radius="0.9" sight="20" speed="15" acceleration="60" turn_rate="900" build_range="7">
    <builds type="extractor"/>
    <builds type="turret"/>
    <reflex name="flinch"/>
  </unit>
  <unit name="tank" cost="20" build_time="0.5" hit_points="90" radius="1" sight="22"
        speed="12" acceleration="60" turn_rate="900" weapon="gun">
    <beats type="turret"/>
  </unit>
  <unit name="plane" cost="30" build_time="0.5" hit_points="80" radius="1.3" sight="24" requires="turret"
        speed="18" acceleration="40" turn_rate="600" flies="true" weapon="rocket"/>
  <structure name="headquarters" cost="100" build_time="9" hit_points="3000" footprint="6" sight="18" radar="60"
             income="16" headquarters="true">
    <builds type="tank"/>
    <builds type="plane"/>
  </structure>
  <structure name="extractor" cost="10" build_time="0.5" hit_points="100" footprint="4" sight="9" income="6" on_deposit="true"/>
  <structure name="turret" cost="20" build_time="0.5" hit_points="150" footprint="2" sight="20" weapon="mortar"/>
  <match money="500" link_range="24" wreck_percent="40" wreck_time="9" repair_percent="50" mending_time="9">
    <start type="headquarters"/>
    <start type="builder"/>
    <start type="tank"/>
    <start type="plane"/>
  </match>
</rules>
