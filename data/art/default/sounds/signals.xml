<?xml version="1.0" encoding="UTF-8"?>
<sounds>
  <sound name="click" file="sounds/click.wav" volume="0.3" priority="8" reverb="0.04" gap="0.06" vary="0.03"/>
  <sound name="tool" file="sounds/tool.wav" volume="0.25" priority="8" reverb="0.04"/>
  <sound name="message" file="sounds/message.wav" volume="0.24" priority="8" gap="0.5"/>
  <sound name="arrival" file="sounds/ready.wav" volume="0.24" priority="8" gap="0.5" pitch="0.749"/>

  <sound name="select" file="sounds/select.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="select_structure" file="sounds/select_structure.wav" volume="0.28" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order" file="sounds/order.wav" volume="0.26" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_move" file="sounds/order_move.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_patrol" file="sounds/order_move.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_rally" file="sounds/order_move.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_guard" file="sounds/order_move.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_attack" file="sounds/order_attack.wav" volume="0.24" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_attack_move" file="sounds/order_attack.wav" volume="0.24" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_attack_ground" file="sounds/order_attack.wav" volume="0.24" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_attack_area" file="sounds/order_attack.wav" volume="0.24" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_build" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_assist" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_repair" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_repair_area" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_reclaim" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_reclaim_area" file="sounds/order_build.wav" volume="0.2" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_stop" file="sounds/order_stop.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_cancel" file="sounds/order_stop.wav" volume="0.22" priority="8" reverb="0.04" gap="0.07"/>
  <sound name="order_self_destruct" file="sounds/warning.wav" volume="0.3" priority="8" gap="0.5" pitch="1.498"/>

  <sound name="note" file="sounds/order.wav" volume="0.18" priority="8" gap="0.2" pitch="1.335"/>
  <sound name="ready" file="sounds/ready.wav" volume="0.2" priority="8" gap="2.5"/>
  <sound name="refusal" file="sounds/refusal.wav" volume="0.26" priority="8" gap="0.3" reverb="0.04"/>
  <sound name="radio" file="sounds/radio.wav" volume="0.36" priority="9" gap="1"/>
  <sound name="ping" file="sounds/ping.wav" volume="0.45" priority="9" gap="0.5" reverb="0.3"/>
  <sound name="warning" file="sounds/warning.wav" volume="0.42" priority="9" gap="1.5"/>
  <sound name="no_money" file="sounds/no_money.wav" volume="0.28" priority="9" gap="3"/>
  <sound name="intrusion" file="sounds/intrusion.wav" volume="0.34" priority="9" gap="3"/>
  <sound name="attacked" file="sounds/attacked.wav" volume="0.4" priority="9" gap="3"/>
  <sound name="cut_off" file="sounds/cut_off.wav" volume="0.52" priority="9" gap="2"/>
  <sound name="loss" file="sounds/loss.wav" volume="0.4" priority="9" gap="4"/>
</sounds>
