<?xml version="1.0" encoding="UTF-8"?>
<!-- A death is scaled by the radius of what died. Later bursts are drawn over earlier ones. -->
<pack>
  <effect name="small_flash">
    <burst image="sprites/flash.svg" life="0.08" size="0.9 0.6" colour="#fff0b0" glow="0.6"/>
  </effect>
  <effect name="flash">
    <burst image="sprites/puff.svg" count="2" life="0.55" size="0.4 1" speed="1" rise="0.8"
           colour="#e8e2d490" end_colour="#e8e2d400"/>
    <burst image="sprites/glow.svg" life="0.14" size="3 2" colour="#ff9c3cb0" glow="1"/>
    <burst image="sprites/flash.svg" life="0.11" size="1.7 1" colour="#fff0b0" glow="0.4"/>
  </effect>
  <effect name="big_flash">
    <burst image="sprites/puff.svg" count="4" life="0.9" size="0.8 1.7" speed="3" drag="3" rise="1"
           colour="#e0dace98" end_colour="#e0dace00"/>
    <burst image="sprites/glow.svg" life="0.18" size="5.5 3" colour="#ff9030c0" glow="1"/>
    <burst image="sprites/flash.svg" life="0.14" size="3 1.8" colour="#fff0b0" glow="0.4"/>
  </effect>
  <effect name="launch">
    <burst image="sprites/puff.svg" count="3" life="0.7" size="0.6 1.3" speed="2" drag="3"
           colour="#f2f0eab0" end_colour="#f2f0ea00"/>
    <burst image="sprites/glow.svg" life="0.15" size="2.4 1.5" colour="#ffb050" glow="1"/>
  </effect>

  <effect name="rocket_trail">
    <burst image="sprites/blob.svg" pose="trail" life="0.75" size="0.3 0.8" rise="0.3"
           colour="#fffaf0b0" end_colour="#d8d8d800"/>
  </effect>
  <effect name="shell_trail">
    <burst image="sprites/blob.svg" pose="trail" life="0.6" size="0.3 0.16"
           colour="#ffdca8a0" end_colour="#d8d8d800"/>
  </effect>

  <effect name="sparks">
    <burst image="sprites/streak.svg" pose="streak" count="3" life="0.25" size="0.14 0.08"
           speed="8" gravity="12" colour="#ffe9a0" glow="0.5"/>
    <burst image="sprites/flash.svg" life="0.08" size="0.9 0.5" colour="#fff6d0" glow="0.6"/>
  </effect>
  <effect name="kick">
    <burst image="sprites/puff.svg" life="0.45" size="0.3 0.8" rise="1.2"
           colour="#c2ac86b0" end_colour="#c2ac8600"/>
  </effect>
  <effect name="miss">
    <burst image="sprites/puff.svg" count="3" life="0.7" size="0.5 1.2" speed="2.5" rise="1.5"
           drag="3" colour="#b49c78d0" end_colour="#c2ac8600"/>
    <burst image="sprites/scorch.svg" pose="ground" life="12" size="1.3 1.3" colour="#2c241c70"/>
  </effect>
  <effect name="hit">
    <burst image="sprites/puff.svg" count="2" life="0.8" size="0.6 1.3" speed="1.2" rise="1.6"
           colour="#55504cc0" end_colour="#8a868200"/>
    <burst image="sprites/puff.svg" count="2" life="0.26" size="0.8 1.3" speed="2"
           colour="#ffe680" end_colour="#ff6a1ac0" glow="0.2"/>
    <burst image="sprites/glow.svg" life="0.18" size="3.6 2.4" colour="#ff9030b0" glow="1"/>
    <burst image="sprites/streak.svg" pose="streak" count="4" life="0.35" size="0.16 0.08"
           speed="10" gravity="14" colour="#ffe090" glow="0.5"/>
  </effect>
  <effect name="burst">
    <burst image="sprites/ring.svg" pose="ground" life="0.3" size="1.5 6" colour="#ffd9a0a0"
           end_colour="#ffd9a000" glow="0.5"/>
    <burst image="sprites/puff.svg" count="5" life="0.3" size="0.6 1.1" speed="9" drag="5"
           colour="#ffe680" end_colour="#ff6a1aa0" glow="0.2"/>
    <burst image="sprites/glow.svg" life="0.16" size="4.5 3" colour="#ff903090" glow="1"/>
  </effect>
  <effect name="blast">
    <burst image="sprites/scorch.svg" pose="ground" life="25" size="5 5" colour="#2a221a80"/>
    <burst image="sprites/ring.svg" pose="ground" life="0.35" size="2 9" colour="#ffe9c870"
           end_colour="#ffe9c800" glow="0.4"/>
    <burst image="sprites/glow.svg" life="0.3" size="10 6" colour="#ff8020b0" glow="1"/>
    <burst image="sprites/puff.svg" count="8" life="1.5" size="1.2 2.3" speed="9" rise="3"
           drag="3.5" gravity="-0.6" colour="#6a5a48f0" end_colour="#b0a08820"/>
    <burst image="sprites/puff.svg" count="5" life="0.5" size="1.2 1.9" speed="8" rise="3" drag="5"
           colour="#ffc840" end_colour="#d8380c" glow="0.15"/>
    <burst image="sprites/puff.svg" count="3" life="0.3" size="1.4 1" speed="4" rise="3" drag="5"
           colour="#fffbe0" end_colour="#ffc83c" glow="0.2"/>
    <burst image="sprites/glow.svg" life="0.4" size="4.5 3.4" rise="1.6" colour="#ffe070"
           end_colour="#ff9020c0" glow="0.85"/>
    <burst image="sprites/shard.svg" count="7" life="0.9" size="0.3 0.25" speed="11" rise="5"
           gravity="20" colour="#3c3228"/>
  </effect>

  <effect name="explosion">
    <burst image="sprites/scorch.svg" pose="ground" life="40" size="4 4" colour="#221c1698"/>
    <burst image="sprites/ring.svg" pose="ground" life="0.3" size="1.5 7" colour="#ffe0b060"
           end_colour="#ffe0b000" glow="0.5"/>
    <burst image="sprites/glow.svg" life="0.45" size="9 5" colour="#ff7c1cc0" glow="1"/>
    <burst image="sprites/puff.svg" count="8" life="2.2" size="1.3 2.3" speed="9" rise="2"
           drag="3.5" gravity="-2" colour="#2e2a28" end_colour="#807c7840"/>
    <burst image="sprites/puff.svg" count="7" life="0.75" size="1.2 1.9" speed="11" rise="3"
           drag="5" gravity="-3" colour="#ffc840" end_colour="#d8380c" glow="0.15"/>
    <burst image="sprites/puff.svg" count="4" life="0.42" size="1.7 1" speed="7" rise="3" drag="5"
           colour="#fffbe0" end_colour="#ffc030" glow="0.2"/>
    <burst image="sprites/glow.svg" life="0.6" size="4 3.4" rise="1.6" colour="#ffe070"
           end_colour="#ff9020c0" glow="0.85"/>
    <burst image="sprites/shard.svg" count="6" life="0.95" size="0.36 0.3" speed="10" rise="4"
           gravity="18" colour="#2e3036"/>
    <burst image="sprites/streak.svg" pose="streak" count="9" life="0.6" size="0.22 0.1" speed="15"
           rise="3" gravity="14" colour="#ffd070" glow="0.4"/>
  </effect>
  <effect name="rubble">
    <burst image="sprites/puff.svg" count="6" life="1.2" size="1 2" speed="3" rise="1" drag="2.5"
           colour="#b8b2a6e0" end_colour="#c8c2b600"/>
    <burst image="sprites/shard.svg" count="8" life="0.8" size="0.45 0.35" speed="4" rise="4"
           gravity="16" colour="#8e8a82"/>
  </effect>

  <effect name="welding">
    <burst image="sprites/glow.svg" life="0.14" size="2 1.4" colour="#8ce8ffc0" glow="1"/>
    <burst image="sprites/streak.svg" pose="streak" count="2" life="0.4" size="0.12 0.06" speed="5"
           rise="2" gravity="14" colour="#dcfbff" glow="0.5"/>
  </effect>
</pack>
