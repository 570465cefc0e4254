<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing burns in a drawing: blasts are circles, and smoke is bubbles. -->
<pack>
  <effect name="flash">
    <burst image="sprites/jet.svg" pose="jet" life="0.12" colour="#dcf6ff" glow="0.7"/>
  </effect>
  <effect name="spray">
    <burst image="sprites/jet.svg" pose="jet" life="0.12" colour="#dcf6ff" glow="0.7"/>
  </effect>
  <effect name="big_flash">
    <burst image="sprites/jet.svg" pose="jet" life="0.16" size="2 2" colour="#dcf6ff" glow="0.7"/>
  </effect>
  <effect name="launch">
    <burst image="sprites/circle.svg" life="0.3" size="0.5 2" colour="#dcf6ff"/>
  </effect>
  <effect name="rocket_trail">
    <burst image="sprites/beam.svg" pose="trail" life="1" size="0.12 0.12" colour="#9fe4ff"
           end_colour="#9fe4ff00"/>
  </effect>

  <effect name="kick"/>
  <effect name="miss">
    <burst image="sprites/cross.svg" pose="ground" life="4" size="1.6 1.6" colour="#9fd8ffa0"/>
  </effect>
  <effect name="hit">
    <burst image="sprites/circle.svg" life="0.35" size="0.6 3" colour="#ffffff" glow="0.6"/>
  </effect>
  <effect name="burst">
    <burst image="sprites/circle.svg" pose="ground" life="0.35" size="1 5" colour="#ffffff"/>
  </effect>
  <effect name="flak">
    <burst image="sprites/circle.svg" count="3" life="0.5" size="0.3 1.4" spread="1"
           colour="#dcf6ff"/>
  </effect>
  <effect name="blast">
    <burst image="sprites/cross.svg" pose="ground" life="16" size="6 6" colour="#9fd8ffa0"/>
    <burst image="sprites/circle.svg" count="3" delay="0.2" life="0.5" size="1 7" colour="#ffffff"
           glow="0.7"/>
  </effect>
  <effect name="explosion">
    <burst image="sprites/cross.svg" pose="ground" life="30" size="4.5 4.5" colour="#9fd8ffa0"/>
    <burst image="sprites/glow.svg" life="0.4" size="6 3" colour="#8ce4ff" glow="1"/>
    <burst image="sprites/circle.svg" count="3" delay="0.25" life="0.6" size="1 6" colour="#ffffff"
           glow="0.7"/>
    <burst image="sprites/shard.svg" count="12" life="0.9" size="0.4 0.2" speed="10" rise="4"
           gravity="16" colour="#dcf6ff" glow="0.5"/>
  </effect>
  <effect name="demolition">
    <burst image="sprites/cross.svg" pose="ground" life="60" size="5 5" colour="#9fd8ffa0"/>
    <burst image="sprites/glow.svg" life="0.7" size="6 3" colour="#8ce4ff" glow="1"/>
    <burst image="sprites/circle.svg" count="6" delay="0.7" life="0.8" size="1 6" colour="#ffffff"
           glow="0.7"/>
    <burst image="sprites/shard.svg" count="30" life="1" size="0.25 0.1" speed="8" rise="4"
           gravity="14" colour="#dcf6ff" glow="0.5"/>
  </effect>

  <effect name="smoke">
    <burst image="sprites/circle.svg" life="1.2" size="0.2 0.6" rise="1.6" speed="0.4"
           colour="#dcf6ffa0"/>
  </effect>
  <effect name="fire">
    <burst image="sprites/circle.svg" life="1.2" size="0.3 0.9" rise="1.8" speed="0.4"
           colour="#ffb060"/>
  </effect>
  <effect name="steam">
    <burst image="sprites/circle.svg" life="1.6" size="0.4 1.2" rise="1.4" speed="0.4"
           colour="#dcf6ffa0"/>
  </effect>
  <effect name="fumes"/>
  <effect name="dust"/>
  <effect name="treads">
    <burst image="sprites/treads.svg" pose="track" life="12" size="1.8 1.8" colour="#9fd8ff50"/>
  </effect>
  <effect name="tyres">
    <burst image="sprites/tyres.svg" pose="track" life="8" size="1.7 1.7" colour="#9fd8ff38"/>
  </effect>
</pack>
