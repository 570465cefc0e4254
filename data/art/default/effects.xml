<?xml version="1.0" encoding="UTF-8"?>
<!-- A death and a wake are scaled by the radius of the thing. Later bursts are drawn over earlier
     ones. -->
<pack>
  <effect name="small_flash">
    <burst image="sprites/jet.png" pose="jet" life="0.09" size="0.6 0.72" colour="#ffffff"
           end_colour="#ffc890" glow="0.6"/>
  </effect>
  <effect name="flash">
    <burst image="sprites/glow.svg" pose="ground" life="0.16" size="5 4" colour="#ff8c3050"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/smoke.png" count="2" life="1" size="0.63 1.4" speed="0.8" push="7"
           drag="4" gravity="-0.8" wind="0.8" colour="#e8e2d488" end_colour="#e8e2d400"/>
    <burst image="sprites/jet.png" pose="jet" life="0.12" size="1.15 1.38" colour="#ffffff"
           end_colour="#ffc890" glow="0.6"/>
  </effect>
  <effect name="spray">
    <burst image="sprites/glow.svg" pose="ground" life="0.16" size="5 4" colour="#ff8c3050"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/smoke.png" count="2" life="1" size="0.63 1.4" speed="0.8" push="5"
           drag="4" gravity="-0.8" wind="0.8" colour="#e8e2d488" end_colour="#e8e2d400"/>
    <burst image="sprites/jet.png" pose="jet" life="0.12" size="1.3 1.56" colour="#ffffff"
           end_colour="#ffc890" glow="0.6"/>
    <burst image="sprites/streak.svg" pose="streak" count="6" life="0.22" size="0.12 0.08"
           speed="7" push="35" colour="#ffc070" glow="0.7"/>
  </effect>
  <effect name="big_flash">
    <burst image="sprites/glow.svg" pose="ground" life="0.22" size="10 8" colour="#ff8c3048"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/smoke.png" count="5" life="1" size="1.08 2.4" speed="0.8" push="13"
           drag="4" gravity="-0.8" wind="0.8" colour="#e8e2d488" end_colour="#e8e2d400"/>
    <burst image="sprites/glow.svg" life="0.14" size="3 2.1" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/jet.png" pose="jet" life="0.16" size="2.1 2.52" colour="#ffffff"
           end_colour="#ffc890" glow="0.6"/>
  </effect>
  <effect name="launch">
    <burst image="sprites/glow.svg" pose="ground" life="0.2" size="4 3.2" colour="#ff8c3050"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/smoke.png" count="4" life="1" size="0.765 1.7" speed="0.8" push="-8"
           drag="4" gravity="-0.8" wind="0.8" colour="#e8e2d488" end_colour="#e8e2d400"/>
    <burst image="sprites/glow.svg" life="0.15" size="1.8 1.26" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
  </effect>

  <effect name="rocket_trail">
    <burst image="sprites/blob.svg" pose="trail" life="0.5" size="0.22 0.5" rise="0.3"
           colour="#ffc070e0" early_colour="#fff6e8a0" end_colour="#e8e8e800" glow="0.5"
           end_glow="0"/>
    <burst image="sprites/smoke.png" life="1.2" size="0.9 2" speed="0.25" wind="0.8"
           colour="#f4f0e800" early_colour="#f4f0e850" end_colour="#d8d8d800"/>
  </effect>
  <effect name="shell_trail">
    <burst image="sprites/blob.svg" pose="trail" life="0.7" size="0.3 0.16" colour="#ffc070c0"
           early_colour="#f0e0d060" end_colour="#d8d8d800"/>
  </effect>

  <effect name="sparks">
    <burst image="sprites/streak.svg" pose="streak" count="3" life="0.25" size="0.14 0.07"
           speed="8" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
    <burst image="sprites/flash.svg" life="0.08" size="0.9 0.5" colour="#fff6d0" glow="0.6"/>
  </effect>
  <effect name="kick">
    <burst image="sprites/smoke.png" life="0.55" size="0.4 1.1" rise="1.2" colour="#c2ac86c0"
           end_colour="#c2ac8600"/>
  </effect>
  <effect name="miss">
    <burst image="sprites/scorch.png" pose="ground" life="12" size="1.8 1.8" colour="#1e181280"/>
    <burst image="sprites/smoke.png" count="3" life="0.9" size="0.6 1.7" speed="2" rise="4"
           drag="3" colour="#8c7454e0" end_colour="#c2ac8600"/>
    <burst image="sprites/shard.svg" count="3" life="0.95" size="0.16 0.128" speed="4" rise="5"
           gravity="19" colour="#2e2c2c"/>
  </effect>
  <effect name="hit">
    <burst image="sprites/glow.svg" pose="ground" life="0.22" size="5 4" colour="#ff8c3048"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/smoke.png" count="2" life="1.1" size="0.81 1.8" speed="2" rise="2"
           drag="3" gravity="-1.2" wind="0.7" colour="#3a302ae0" early_colour="#47423fc8"
           end_colour="#8a868200"/>
    <burst image="sprites/flame.png" count="3" life="0.4" size="0.9 1.6" speed="2.5" rise="2"
           drag="4" gravity="-2.5" colour="#ffffff" early_colour="#fff0dc" end_colour="#90381890"
           glow="0.22" end_glow="0.15"/>
    <burst image="sprites/glow.svg" life="0.14" size="2 1.4" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/streak.svg" pose="streak" count="5" life="0.4" size="0.14 0.07"
           speed="11" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>
  <effect name="burst">
    <burst image="sprites/ring.svg" pose="ground" life="0.28" size="1.5 6" colour="#ffe9c840"
           end_colour="#ffe9c800" glow="0.4"/>
    <burst image="sprites/flame.png" count="5" life="0.35" size="0.7 1.3" speed="6.2" rise="2"
           drag="4" gravity="-2.5" colour="#ffffff" early_colour="#fff0dc" end_colour="#90381890"
           glow="0.22" end_glow="0.15"/>
    <burst image="sprites/glow.svg" life="0.12" size="2.4 1.68" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/streak.svg" pose="streak" count="5" life="0.3" size="0.14 0.07"
           speed="12" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>
  <effect name="flak">
    <burst image="sprites/smoke.png" count="3" life="1.5" size="0.9 2" speed="4" drag="5"
           spread="0.8" wind="0.6" colour="#242426e0" end_colour="#55555800"/>
    <burst image="sprites/glow.svg" life="0.12" size="2 1.4" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/streak.svg" pose="streak" count="4" life="0.3" size="0.14 0.07"
           speed="10" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>
  <effect name="blast">
    <burst image="sprites/scorch.png" pose="ground" life="30" size="6 6" colour="#1e1812b0"/>
    <burst image="sprites/glow.svg" pose="ground" life="0.4" size="13 10.4" colour="#ff8c3050"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/ring.svg" pose="ground" life="0.35" size="1.5 10" colour="#ffe9c840"
           end_colour="#ffe9c800" glow="0.4"/>
    <burst image="sprites/smoke.png" count="7" life="1.3" size="1.28 3.2" speed="13" drag="3.5"
           gravity="1" colour="#a8906cc0" end_colour="#c2ac8600"/>
    <burst image="sprites/smoke.png" count="4" life="1.9" size="1.44 3.2" speed="6" rise="2"
           drag="3" gravity="-1.2" wind="0.7" colour="#3a302ae0" early_colour="#47423fc8"
           end_colour="#8a868200"/>
    <burst image="sprites/flame.png" count="6" life="0.6" size="1.6 2.9" speed="5" rise="2"
           drag="4" gravity="-2.5" colour="#ffffff" early_colour="#fff0dc" end_colour="#90381890"
           glow="0.22" end_glow="0.15"/>
    <burst image="sprites/glow.svg" life="0.4" size="5.5 4" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/shard.svg" count="7" life="0.95" size="0.3 0.24" speed="11" rise="5"
           gravity="19" colour="#2e2c2c"/>
    <burst image="sprites/streak.svg" pose="streak" count="6" life="0.5" size="0.14 0.07"
           speed="15" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>

  <effect name="explosion">
    <burst image="sprites/scorch.png" pose="ground" life="45" size="5 5" colour="#1e1812c0"/>
    <burst image="sprites/glow.svg" pose="ground" life="0.6" size="12 9.6" colour="#ff8c3050"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/ring.svg" pose="ground" life="0.3" size="1.5 8" colour="#ffe9c840"
           end_colour="#ffe9c800" glow="0.4"/>
    <burst image="sprites/smoke.png" count="16" delay="7" life="3" size="0.7 2.4" rise="1.4"
           speed="0.3" wind="0.5" colour="#26242490" early_colour="#45434270"
           end_colour="#8a888800"/>
    <burst image="sprites/flame.png" count="16" delay="3.5" life="0.7" size="0.9 0.4"
           spread="0.35" rise="1" colour="#ffffff" end_colour="#ff8040b0" glow="0.5"/>
    <burst image="sprites/smoke.png" count="6" life="2.3" size="1.44 3.2" speed="8" rise="2"
           drag="3" gravity="-1.2" wind="0.7" colour="#3a302ae0" early_colour="#47423fc8"
           end_colour="#8a868200"/>
    <burst image="sprites/flame.png" count="8" life="0.85" size="1.5 2.8" speed="5.6" rise="2"
           drag="4" gravity="-2.5" colour="#ffffff" early_colour="#fff0dc" end_colour="#90381890"
           glow="0.22" end_glow="0.15"/>
    <burst image="sprites/glow.svg" life="0.55" size="5.5 4" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/shard.svg" count="7" life="0.95" size="0.34 0.272" speed="10" rise="5"
           gravity="19" colour="#2e2c2c"/>
    <burst image="sprites/streak.svg" pose="streak" count="10" life="0.7" size="0.2 0.1"
           speed="15" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>
  <effect name="demolition">
    <burst image="sprites/scorch.png" pose="ground" life="90" size="5.5 5.5" colour="#1e1812c0"/>
    <burst image="sprites/glow.svg" pose="ground" life="0.9" size="13 10.4" colour="#ff8c3060"
           end_colour="#ff601000" glow="1"/>
    <burst image="sprites/ring.svg" pose="ground" life="0.5" size="1.5 12" colour="#ffe9c840"
           end_colour="#ffe9c800" glow="0.4"/>
    <burst image="sprites/smoke.png" count="12" life="1.3" size="0.88 2.2" speed="13" drag="3.5"
           gravity="1" colour="#a8906cc0" end_colour="#c2ac8600"/>
    <burst image="sprites/smoke.png" count="30" delay="14" life="3" size="0.7 2.4" rise="1.4"
           speed="0.3" wind="0.5" colour="#26242490" early_colour="#45434270"
           end_colour="#8a888800"/>
    <burst image="sprites/flame.png" count="30" delay="7.0" life="0.7" size="0.9 0.4"
           spread="0.35" rise="1" colour="#ffffff" end_colour="#ff8040b0" glow="0.5"/>
    <burst image="sprites/smoke.png" count="12" life="3.2" size="1.035 2.3" speed="6" rise="2"
           drag="3" gravity="-1.2" wind="0.7" colour="#3a302ae0" early_colour="#47423fc8"
           end_colour="#8a868200" delay="0.6" spread="0.6"/>
    <burst image="sprites/flame.png" count="18" life="1.1" size="1.1 2" speed="3.7" rise="2"
           drag="4" gravity="-2.5" colour="#ffffff" early_colour="#fff0dc" end_colour="#90381890"
           glow="0.22" end_glow="0.15" delay="0.7" spread="0.9"/>
    <burst image="sprites/glow.svg" life="0.45" size="4.2 2.94" rise="1" colour="#ffc06090"
           end_colour="#ff601030" glow="0.9"/>
    <burst image="sprites/shard.svg" count="18" life="0.95" size="0.2 0.16" speed="8" rise="5"
           gravity="19" colour="#2e2c2c"/>
    <burst image="sprites/streak.svg" pose="streak" count="22" life="0.9" size="0.09 0.045"
           speed="11" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"
           delay="0.5"/>
  </effect>
  <effect name="rubble">
    <burst image="sprites/smoke.png" count="6" life="1.3" size="1.2 2.6" speed="3" rise="1"
           drag="2.5" colour="#b8b2a6e0" end_colour="#c8c2b600"/>
    <burst image="sprites/shard.svg" count="8" life="0.8" size="0.45 0.35" speed="4" rise="4"
           gravity="16" colour="#8e8a82"/>
  </effect>

  <effect name="smoke">
    <burst image="sprites/smoke.png" life="1.5" size="0.5 1.7" rise="1.5" speed="0.3" wind="0.9"
           colour="#5a585690" end_colour="#9a989600"/>
  </effect>
  <effect name="fire">
    <burst image="sprites/smoke.png" life="1.8" size="0.6 2" rise="1.7" speed="0.3" wind="0.9"
           colour="#201e1ed0" end_colour="#70707000"/>
    <burst image="sprites/flame.png" life="0.45" size="0.85 0.4" rise="1.3" spread="0.2"
           colour="#ffffff" end_colour="#ff8040" glow="0.5"/>
  </effect>
  <effect name="steam">
    <burst image="sprites/smoke.png" life="2" size="0.7 2.3" rise="1.3" speed="0.2" wind="0.8"
           colour="#f4f2eea0" end_colour="#ffffff00"/>
  </effect>
  <effect name="fumes">
    <burst image="sprites/smoke.png" life="1" size="0.5 1.4" rise="1.4" speed="0.2" wind="0.8"
           colour="#4a484880" end_colour="#80808000"/>
  </effect>
  <effect name="dust">
    <burst image="sprites/smoke.png" life="1.2" size="1 2.6" rise="0.35" speed="0.5" wind="0.5"
           colour="#d8c09868" end_colour="#dcc8a400"/>
  </effect>
  <effect name="treads">
    <burst image="sprites/treads.svg" pose="track" life="12" size="1.8 1.8" colour="#2c201450"
           end_colour="#2c201410"/>
  </effect>
  <effect name="tyres">
    <burst image="sprites/tyres.svg" pose="track" life="8" size="1.7 1.7" colour="#2c201434"
           end_colour="#2c201408"/>
  </effect>

  <effect name="welding">
    <burst image="sprites/glow.svg" life="0.14" size="2 1.4" colour="#8ce8ffc0" glow="1"/>
    <burst image="sprites/streak.svg" pose="streak" count="2" life="0.4" size="0.12 0.06"
           speed="5" rise="2" gravity="14" colour="#dcfbff" glow="0.5"/>
  </effect>
  <effect name="cutting">
    <burst image="sprites/glow.svg" life="0.14" size="1.8 1.2" colour="#ffb040c0" glow="1"/>
    <burst image="sprites/streak.svg" pose="streak" count="2" life="0.4" size="0.12 0.06"
           speed="5" rise="2" gravity="14" colour="#ffe6a0" end_colour="#ff7a20" glow="0.7"/>
  </effect>
</pack>
