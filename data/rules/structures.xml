<?xml version="1.0" encoding="UTF-8"?>
<!-- A footprint is the side of a square, in whole metres. Income is paid every 2 seconds. -->
<rules>
  <structure name="headquarters" title="Headquarters" description="Supply starts here. Pays a steady income, and produces builders."
             cost="2400" build_time="60" hit_points="8000" footprint="8" sight="52"
             income="16" headquarters="true">
    <builds type="builder"/>
    <builds type="scout"/>
  </structure>
  <structure name="extractor" title="Extractor" description="Draws money from a deposit. Pays a quarter when it is cut off."
             cost="120" build_time="14" hit_points="1100" footprint="4" sight="24"
             income="6" on_deposit="true"/>
  <structure name="relay" title="Relay" description="A cheap node that carries supply."
             cost="20" build_time="3" hit_points="320" footprint="2" sight="26"/>
  <structure name="factory" title="Factory" description="Produces the army."
             cost="400" build_time="20" hit_points="4000" footprint="8" sight="30">
    <builds type="tank"/>
    <builds type="missile"/>
    <builds type="raider"/>
    <builds type="riot"/>
    <builds type="flak"/>
    <builds type="scout"/>
    <builds type="builder"/>
    <builds type="artillery"/>
    <builds type="gunship"/>
    <builds type="titan"/>
  </structure>
  <structure name="lab" title="Lab" description="Unlocks artillery, gunships and titans."
             cost="700" build_time="40" hit_points="1800" footprint="6" sight="26"/>
  <structure name="turret" title="Turret" description="Guards a place. Outranged by missiles and artillery."
             cost="230" build_time="14" hit_points="750" footprint="3" sight="42"
             weapon="turret_gun">
    <beats type="raider"/>
  </structure>
  <structure name="radar" title="Radar" description="Shows enemy units as blips, far beyond sight."
             cost="140" build_time="12" hit_points="300" footprint="3" sight="28" radar="130"/>
  <structure name="wall" title="Wall" description="Blocks the way, and stops the enemy's direct fire."
             cost="20" build_time="3" hit_points="1000" footprint="2" sight="6"
             barrier="true"/>
</rules>
