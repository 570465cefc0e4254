<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are in metres, times in seconds, and speeds in metres a second. -->
<rules>
  <weapon name="autocannon" flight="straight" damage="11" reload="0.4" range="17" speed="70" scatter="0.4"/>
  <weapon name="scattergun" flight="straight" damage="44" reload="1.4" range="20" speed="50" splash="3" scatter="0.5"/>
  <weapon name="cannon" flight="straight" damage="62" reload="1.6" range="26" speed="55" scatter="0.5"/>
  <weapon name="rocket" flight="homing" damage="200" reload="5.75" range="43" speed="40" targets="both"/>
  <weapon name="howitzer" flight="ballistic" damage="150" reload="6.5" range="64" min_range="24" speed="17" splash="2.5" scatter="5"/>
  <weapon name="rotary_gun" flight="straight" damage="20" reload="0.4" range="20" speed="80" scatter="0.5"/>
  <weapon name="flak_gun" flight="homing" damage="40" reload="0.7" range="42" speed="70" targets="air"/>
  <weapon name="turret_gun" flight="straight" damage="28" reload="0.55" range="32" speed="75" splash="1.5" scatter="0.3"/>
  <weapon name="siege_gun" flight="straight" damage="300" reload="1.5" range="44" speed="60" splash="4" scatter="0.8"/>
</rules>
