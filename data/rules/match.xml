<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <match money="1000" link_range="48">
    <start type="headquarters"/>
    <start type="builder"/>
    <start type="builder"/>
  </match>
</rules>
