// What a player tells its team, and giving up.
#include "ai/player/player.h"
#include "shared/base/text.h"

static int call_ping(lua_State *lua) {
    Player *player = player_of(lua);
    player->remarks.point = game_check_point(lua, 1);
    player->remarks.pings = true;
    remarks_tidy(&player->remarks, player->game.map);
    return 0;
}

static int call_say(lua_State *lua) {
    Player *player = player_of(lua);
    text_copy(player->remarks.words, REMARK_SIZE, game_check_string(lua, 1, "the text"));
    remarks_tidy(&player->remarks, player->game.map);
    return 0;
}

static int call_resign(lua_State *lua) {
    player_of(lua)->remarks.resigns = true;
    return 0;
}

void player_add_talk_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"ping", call_ping}, {"resign", call_resign}, {"say", call_say}, {NULL, NULL}};
    game_add_calls(lua, calls);
}
