#include "client/saves/desk.h"

#include <string.h>

#include "shared/archive/columns.h"

enum {
    FAR = 16 * MAP_MAX_SIZE // metres, and more than any angle
};

typedef struct Desk {
    PlayerId player;
    Bookmark camera;
    Bookmark bookmarks[BOOKMARK_COUNT];
    ThingIdArray groups[GROUP_COUNT];
} Desk;

static const Column BOOKMARK_COLUMNS[] = {
    COLUMN(Bookmark, set, 0, 1),
    COLUMN_PAIR(Bookmark, focus, -FAR, FAR),
    COLUMN(Bookmark, distance, 0, FAR),
    COLUMN(Bookmark, yaw, -FAR, FAR),
    {0},
};

static bool code_desk(Archive archive, Desk *desk) {
    archive_integer(&archive, "player", desk->player, 0, PLAYER_NONE);
    archive_rows(&archive, "camera", BOOKMARK_COLUMNS, &desk->camera, sizeof(Bookmark), 1);
    archive_rows(&archive, "bookmarks", BOOKMARK_COLUMNS, desk->bookmarks, sizeof(Bookmark),
                 BOOKMARK_COUNT);
    archive_arrays(&archive, "groups", COLUMNS_OF_UINT32,
                   (ArrayField){desk->groups, 0, sizeof *desk->groups, GROUP_COUNT, sizeof(ThingId),
                                MAX_THINGS});
    return archive_finish(&archive, NULL);
}

void desk_pack(Play *play, ByteArray *out) {
    const Camera *camera = &play->camera;
    Desk desk = {.player = play->known->player,
                 .camera = {true, camera->focus, camera->distance, camera->yaw}};
    memcpy(desk.bookmarks, play->bookmarks, sizeof desk.bookmarks);
    memcpy(desk.groups, play->selection.groups, sizeof desk.groups);
    code_desk(archive_writer(out), &desk);
}

void desk_unpack(Play *play, const ByteArray *bytes) {
    Desk desk = {0};
    bool ours = code_desk(archive_reader(bytes->items, bytes->count), &desk) &&
                desk.player == play->known->player;
    if (ours) {
        camera_turn(&play->camera, desk.camera.yaw - play->camera.yaw);
        camera_set_distance(&play->camera, desk.camera.distance);
        camera_look_at(&play->camera, desk.camera.focus.x, desk.camera.focus.y);
        memcpy(play->bookmarks, desk.bookmarks, sizeof desk.bookmarks);
    }
    for (uint32_t group = 0; group < GROUP_COUNT; group++) {
        if (ours) {
            array_assign(&play->selection.groups[group], &desk.groups[group]);
        }
        array_free(&desk.groups[group]);
    }
}
