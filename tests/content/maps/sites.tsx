<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sites" tilewidth="16" tileheight="16" tilecount="28" columns="7" objectalignment="center">
 <image source="../../../data/maps/terrain.png" width="112" height="64"/>
 <tile id="0" type="start">
  <properties>
   <property name="seat" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="deposit"/>
 <tile id="2" type="tree"/>
</tileset>
