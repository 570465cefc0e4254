<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <match money="1000" link_range="48" wreck_percent="40" wreck_time="180" repair_percent="50"
         cut_off_percent="25" mending_time="100" mending_delay="8" intrusion_quiet="20">
    <start type="headquarters"/>
    <start type="builder"/>
    <start type="builder"/>
  </match>
</rules>
