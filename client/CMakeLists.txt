add_subdirectory(render)

salient_library(client
  SOURCES
    app.c art_check.c chores.c inspect.c keys.c loop.c mods.c options.c outfit.c pack_proof.c
    palette.c settings.c story_words.c theme_files.c translate.c usher.c wording.c
    hud/banner.c hud/chat_box.c hud/command_panel.c hud/debug_panel.c hud/hints.c hud/hot_tile.c
    hud/hud.c hud/journal.c hud/markers.c hud/minimap.c hud/objectives_panel.c hud/overlay.c
    hud/pace_bar.c hud/players_panel.c hud/pointer.c hud/portraits.c hud/quick_bar.c hud/radio.c
    hud/selection_panel.c hud/signs.c hud/status_bar.c hud/supply_notice.c hud/territory_map.c
    hud/territory_signs.c hud/tips.c
    language/languages.c language/phrasebook.c language/plural.c
    lobby/hosting_bar.c lobby/invite_bar.c lobby/match_panel.c lobby/seat_table.c
    platform/glyphs.c platform/painter.c platform/typefaces.c platform/window.c
    platform/window_input.c
    play/casting.c play/census.c play/charting.c play/choosing.c play/controls.c play/cues.c
    play/debugging.c play/framing.c play/intent.c play/motion.c play/orders.c play/picking.c
    play/plans.c play/play.c play/report.c play/selection.c play/staging.c play/verbs.c
    replays/browser_screen.c replays/card.c replays/chronicle.c replays/deck.c replays/projector.c
    replays/shelf.c replays/timeline.c replays/viewer_screen.c
    saves/browser.c saves/card.c saves/desk.c saves/photo.c saves/saver.c saves/shelf.c
    screens/backdrop.c screens/campaign.c screens/controls_sheet.c screens/dialog.c
    screens/failure_screen.c screens/history_graph.c screens/host_screen.c screens/join_screen.c
    screens/load_screen.c screens/loading_screen.c screens/lobby_screen.c screens/map_preview.c
    screens/match_dialogs.c screens/match_list.c screens/match_screen.c screens/menu_screen.c
    screens/missions_screen.c screens/mods_screen.c screens/objective_box.c screens/personalities.c
    screens/recipe_box.c screens/removal.c screens/setup.c screens/setup_screen.c
    screens/setup_table.c
    session/charter.c session/hosting.c session/outlook.c session/row.c session/session.c
    session/snapshot.c session/worker.c
    settings/form.c settings/key_table.c settings/rows.c settings/sheet.c
    sound/band.c sound/bank.c sound/clip.c sound/din.c sound/ear.c sound/limiter.c sound/mixer.c
    sound/mood.c sound/patch.c sound/placing.c sound/room.c sound/score.c sound/sound.c
    sound/voice.c
    workshop/chalk_layer.c workshop/console.c workshop/easel.c workshop/transcript.c
  USES gui render server
  PACKAGES fontconfig sdl2 SDL2_image SDL2_mixer SDL2_ttf sndfile)

salient_program(salient SOURCES main.c USES client)

add_custom_target(pot COMMAND "${PROJECT_SOURCE_DIR}/data/locale/update")
