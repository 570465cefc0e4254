#include "client/play/staging.h"

#include "client/play/casting.h"
#include "client/play/charting.h"
#include "client/play/debugging.h"
#include "client/play/plans.h"

void staging_fill(const Play *play, const GuiTheme *theme, Scene *scene) {
    casting_fill(play->known, &play->motion, &play->selection, scene);
    charting_fill(play, theme, scene);
    plans_fill(play, theme, scene);
    if (play->debugging) {
        debugging_fill(play, scene);
    }
}
