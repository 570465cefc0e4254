#include "client/theme_files.h"

#include "client/platform/painter.h"
#include "client/render/image.h"
#include "client/render/pack.h"
#include "shared/base/log.h"
#include "shared/content/xml.h"

static const char *const TONES[GUI_TONE_COUNT] = {"text", "muted", "accent", "good", "bad"};
static const char *const FACES[GUI_FACE_COUNT + 1] = {"regular", "strong", "display", "code", NULL};
static const char *const TYPES[GUI_TYPE_COUNT + 1] = {
    "body", "small", "strong", "caption", "tag", "figure", "heading", "title", NULL};
static const char *const ORNAMENTS[GUI_ORNAMENT_COUNT + 1] = {"emblem", "wallpaper", NULL};

static void read_colours(GuiTheme *theme, XmlElement *element) {
    for (GuiTone tone = 0; tone < GUI_TONE_COUNT; tone++) {
        theme->tones[tone] = xml_colour_or(element, TONES[tone], theme->tones[tone]);
    }
    theme->on_accent = xml_colour_or(element, "on_accent", theme->on_accent);
    theme->panel = xml_colour_or(element, "panel", theme->panel);
    theme->well = xml_colour_or(element, "well", theme->well);
    theme->control = xml_colour_or(element, "control", theme->control);
    theme->edge = xml_colour_or(element, "edge", theme->edge);
    theme->scrim = xml_colour_or(element, "scrim", theme->scrim);
}

static void read_font(GuiTheme *theme, XmlElement *element) {
    GuiFont *font = &theme->fonts[xml_choice(element, "name", TYPES)];
    font->face = (GuiFace)xml_choice_or(element, "face", FACES, (int)font->face);
    font->size = (float)xml_number_or(element, "size", 6, 120, font->size);
    font->tracking = (float)xml_number_or(element, "tracking", -2, 30, font->tracking);
}

static void read_theme(ThemeFiles *files, XmlElement *root, const Content *content,
                       const char *pack) {
    GuiTheme *theme = &files->theme;
    read_colours(theme, xml_only_child(root, "colours"));
    XmlElement *shape = xml_only_child(root, "controls");
    theme->radius = (float)xml_number_or(shape, "radius", 0, 16, theme->radius);
    theme->control_height = (float)xml_number_or(shape, "height", 24, 48, theme->control_height);
    for (XmlElement *face = xml_child(root, "face"); face; face = xml_next(face)) {
        gui_replace_text(&files->faces[xml_choice(face, "name", FACES)], xml_text(face, "pattern"));
    }
    for (XmlElement *font = xml_child(root, "font"); font; font = xml_next(font)) {
        read_font(theme, font);
    }
    for (XmlElement *image = xml_child(root, "image"); image; image = xml_next(image)) {
        char **name = &files->images[xml_choice(image, "name", ORNAMENTS)];
        free(*name);
        *name = pack_find(content, pack, xml_text(image, "file"));
    }
}

static void read_pack(ThemeFiles *files, const Content *content, const char *pack, Faults *faults) {
    *files = (ThemeFiles){.theme = GUI_DEFAULT_THEME};
    NameArray names = pack_files(content, pack, "theme", ".xml");
    for (uint32_t i = 0; i < names.count; i++) {
        XmlElement *root = xml_load(content, names.items[i], "theme", faults);
        read_theme(files, root, content, pack);
        xml_report_unread(root);
        xml_destroy(root);
    }
    names_free(&names);
}

bool theme_files_read(ThemeFiles *files, const Content *content, const char *pack, Error *error) {
    Faults faults = {0};
    read_pack(files, content, pack, &faults);
    return faults_finish(&faults, error);
}

void theme_files_check(const Content *content, const char *pack, Faults *faults) {
    ThemeFiles files;
    read_pack(&files, content, pack, faults);
    theme_files_free(&files);
}

void theme_files_free(ThemeFiles *files) {
    for (int i = 0; i < GUI_FACE_COUNT; i++) {
        free(files->faces[i]);
    }
    for (int i = 0; i < GUI_ORNAMENT_COUNT; i++) {
        free(files->images[i]);
    }
}

GuiTheme theme_create(const ThemeFiles *files, const Content *content) {
    GuiTheme theme = files->theme;
    for (int i = 0; i < GUI_ORNAMENT_COUNT; i++) {
        Error error;
        Picture picture;
        if (files->images[i] && image_load_large(&picture, content, files->images[i], &error)) {
            image_set(&theme.ornaments[i], &picture);
            theme.aspects[i] = (float)picture.width / (float)picture.height;
            picture_free(&picture);
        } else if (files->images[i]) {
            log_print(NULL, LOG_WARNING, "%s; the theme does without it", error.message);
        }
    }
    return theme;
}

void theme_free(GuiTheme *theme) {
    for (int i = 0; i < GUI_ORNAMENT_COUNT; i++) {
        if (theme->ornaments[i].texture) {
            image_free(&theme->ornaments[i]);
        }
    }
}
