<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <match money="1000" link_range="48" wreck_percent="40" wreck_time="180">
    <start type="headquarters"/>
    <start type="builder"/>
    <start type="builder"/>
  </match>
</rules>
