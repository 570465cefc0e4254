<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <!-- The unit that other engines are timed with. -->
  <weapon name="peer_gun" flight="straight" damage="20" reload="2" range="40" speed="75"/>
  <unit name="peer" title="Peer" description="For benchmarks."
        cost="100" build_time="8" hit_points="400" radius="1" sight="50"
        speed="8" acceleration="16" turn_rate="240" weapon="peer_gun"/>
  <!-- Narrower than a cell, as published path lengths assume; otherwise it drives like a tank. -->
  <unit name="walker" title="Walker" description="For benchmarks."
        cost="100" build_time="8" hit_points="400" radius="0.4" sight="10"
        speed="5" acceleration="10" turn_rate="240"/>
</rules>
