<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="16" tileheight="16" tilecount="28" columns="7">
 <image source="terrain.png" width="112" height="64"/>
 <tile id="0">
  <properties>
   <property name="kind" value="grass"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="kind" value="dirt"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="kind" value="sand"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="kind" value="ramp"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="kind" value="water"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="kind" value="rock"/>
   <property name="level" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="kind" value="grass"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="kind" value="dirt"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="kind" value="sand"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="kind" value="ramp"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="kind" value="water"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="kind" value="cliff"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="kind" value="rock"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="kind" value="grass"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="kind" value="dirt"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="kind" value="sand"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="kind" value="ramp"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="kind" value="water"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="kind" value="cliff"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="kind" value="rock"/>
   <property name="level" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="kind" value="grass"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="kind" value="dirt"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="kind" value="sand"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="kind" value="water"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="kind" value="cliff"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="kind" value="rock"/>
   <property name="level" type="int" value="3"/>
  </properties>
 </tile>
</tileset>
