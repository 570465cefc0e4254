#include "client/render/scene.h"

void scene_clear(Scene *scene) {
    scene->chart = NULL;
    news_clear(&scene->news);
    scene->things.count = 0;
    scene->rings.count = 0;
    scene->lines.count = 0;
    scene->markers.count = 0;
    scene->ghosts.count = 0;
    scene->beams.count = 0;
}

void scene_free(Scene *scene) {
    news_free(&scene->news);
    array_free(&scene->things);
    array_free(&scene->rings);
    array_free(&scene->lines);
    array_free(&scene->markers);
    array_free(&scene->ghosts);
    array_free(&scene->beams);
}
