// A scene's rings, lines and markers.
#pragma once

#include "client/render/drawing.h"
#include "client/render/scene.h"

void marks_add(Drawing *drawing, const Scene *scene);
