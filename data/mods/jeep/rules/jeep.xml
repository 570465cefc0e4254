<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <weapon name="machine_gun" inherits="autocannon" damage="7" range="22" targets="both"/>

  <unit name="jeep" inherits="raider" title="Jeep" description="Quick, and hits aircraft too."
        cost="60" hit_points="150" weapon="machine_gun"/>

  <structure name="factory" inherits="factory">
    <builds type="jeep"/>
  </structure>
</rules>
