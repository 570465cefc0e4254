<?xml version="1.0" encoding="UTF-8"?>
<!-- Icons are white, and are tinted. A cursor clicks at its point, given in parts of its size. -->
<signs>
  <icon name="attack" image="signs/attack.svg"/>
  <icon name="stop" image="signs/stop.svg"/>
  <icon name="guard" image="signs/guard.svg"/>
  <icon name="patrol" image="signs/patrol.svg"/>
  <icon name="reclaim" image="signs/reclaim.svg"/>
  <icon name="repair" image="signs/repair.svg"/>
  <icon name="assist" image="signs/assist.svg"/>
  <icon name="move" image="signs/move.svg"/>
  <icon name="attack_ground" image="signs/attack_ground.svg"/>
  <icon name="stance" image="signs/stance.svg"/>
  <icon name="stance_hold" image="signs/stance_hold.svg"/>
  <icon name="stance_chase" image="signs/stance_chase.svg"/>
  <icon name="hold_fire" image="signs/hold_fire.svg"/>
  <icon name="retreat" image="signs/retreat.svg"/>
  <icon name="repeat" image="signs/repeat.svg"/>
  <icon name="self_destruct" image="signs/self_destruct.svg"/>
  <icon name="idle_builder" image="signs/build.svg"/>
  <icon name="rally" image="signs/rally.svg"/>
  <icon name="locked" image="signs/locked.svg"/>
  <icon name="blip" image="signs/blip.svg"/>
  <icon name="select_army" image="signs/select_army.svg"/>
  <icon name="last_alert" image="signs/last_alert.svg"/>
  <icon name="pause" image="signs/pause.svg"/>
  <icon name="play" image="signs/play.svg"/>
  <icon name="seek_back" image="signs/seek_back.svg"/>
  <icon name="seek_forward" image="signs/seek_forward.svg"/>
  <icon name="last_battle" image="signs/last_battle.svg"/>
  <icon name="next_battle" image="signs/next_battle.svg"/>
  <icon name="graphs" image="signs/graphs.svg"/>
  <icon name="faster" image="signs/faster.svg"/>
  <icon name="slower" image="signs/slower.svg"/>
  <icon name="players" image="signs/players.svg"/>
  <icon name="controls" image="signs/controls.svg"/>
  <icon name="menu" image="signs/menu.svg"/>

  <cursor name="pointer" image="signs/cursors/pointer.svg" point="0.05 0.05"/>
  <cursor name="move" image="signs/cursors/move.svg" point="0.05 0.05"/>
  <cursor name="select" image="signs/cursors/select.svg" point="0.05 0.05"/>
  <cursor name="guard" image="signs/cursors/guard.svg" point="0.05 0.05"/>
  <cursor name="patrol" image="signs/cursors/patrol.svg" point="0.05 0.05"/>
  <cursor name="reclaim" image="signs/cursors/reclaim.svg" point="0.05 0.05"/>
  <cursor name="reclaim_area" image="signs/cursors/reclaim.svg" point="0.05 0.05"/>
  <cursor name="repair" image="signs/cursors/repair.svg" point="0.05 0.05"/>
  <cursor name="repair_area" image="signs/cursors/repair.svg" point="0.05 0.05"/>
  <cursor name="assist" image="signs/cursors/assist.svg" point="0.05 0.05"/>
  <cursor name="build" image="signs/cursors/build.svg" point="0.05 0.05"/>
  <cursor name="rally" image="signs/cursors/rally.svg" point="0.05 0.05"/>
  <cursor name="refused" image="signs/cursors/refused.svg" point="0.05 0.05"/>
  <cursor name="attack_ground" image="signs/cursors/attack_ground.svg" point="0.05 0.05"/>
  <cursor name="attack_move" image="signs/cursors/fight.svg" point="0.05 0.05"/>
  <cursor name="attack" image="signs/cursors/attack.svg" point="0.5 0.5"/>
  <cursor name="attack_area" image="signs/cursors/attack.svg" point="0.5 0.5"/>
  <cursor name="pan" image="signs/cursors/pan.svg" point="0.5 0.5"/>
</signs>
