#include "gui/canvas.h"

#include "gui/gui.h"

typedef struct Canvas {
    GuiWidget widget;
    GuiPaint *paint;
    void *user;
    GuiMouseButton held;
} Canvas;

static void draw_canvas(const GuiWidget *widget, GuiDrawList *list) {
    const Canvas *canvas = (const Canvas *)widget;
    GuiRect clip = gui_draw_clip(list, widget->rect);
    canvas->paint(canvas->user, widget, list);
    list->clip = clip;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    Canvas *canvas = (Canvas *)widget;
    Gui *gui = widget->gui;
    bool press = input->kind == GUI_INPUT_PRESS;
    bool dragging = gui->holder == widget &&
                    (input->kind == GUI_INPUT_MOVE || input->kind == GUI_INPUT_RELEASE);
    gui_track_click(widget, input);
    if (!press && !dragging) {
        return false;
    }
    canvas->held = press ? input->button : canvas->held;
    GuiInput cause = *input;
    cause.button = canvas->held;
    gui_send_signal(widget, &cause);
    gui->uses -= dragging; // the whole drag is one use
    return true;
}

static void draw_picture(const GuiWidget *widget, GuiDrawList *list) {
    const GuiPicture *picture = (const GuiPicture *)widget;
    if (picture->image.texture) {
        gui_draw_image(list, gui_rect_fit(widget->rect, 1, 1), picture->image, picture->colour);
    } else {
        gui_draw_fill(list, widget->rect, widget->gui->theme->radius / 2, picture->colour);
    }
}

static const GuiKind CANVAS = {.size = sizeof(Canvas), .draw = draw_canvas, .input = take_input};
static const GuiKind PICTURE = {.size = sizeof(GuiPicture), .draw = draw_picture};

GuiWidget *gui_canvas(GuiWidget *parent, GuiLayout layout, GuiPaint *paint, void *user) {
    Canvas *canvas = gui_widget_create(parent, &CANVAS, layout);
    canvas->paint = paint;
    canvas->user = user;
    return &canvas->widget;
}

GuiPicture *gui_picture(GuiWidget *parent, GuiLayout layout, GuiColour colour) {
    GuiPicture *picture = gui_widget_create(parent, &PICTURE, layout);
    picture->colour = colour;
    return picture;
}
