// Every setting that the sheet offers, but for the keys: its page, its words and its control.
#pragma once

#include "client/app.h"

typedef enum Page {
    PAGE_GENERAL,
    PAGE_DISPLAY,
    PAGE_GRAPHICS,
    PAGE_SOUND,
    PAGE_CAMERA,
    PAGE_KEYS,
    PAGE_COUNT
} Page;

typedef enum RowKind {
    ROW_FLAG,    // a bool
    ROW_PERCENT, // an int32_t
    ROW_CHOICE,
} RowKind;

// What a choice writes into its field.
typedef union RowValue {
    int32_t number;
    WindowSize size;
    char text[sizeof(((Settings *)NULL)->art)];
} RowValue;

typedef struct RowOption {
    char *text;
    const char *detail; // optional
    RowValue value;
} RowOption;

typedef ARRAY(RowOption) RowOptionArray;

typedef struct SettingsRow {
    Page page;
    RowKind kind;
    const char *name;         // of its widget
    const char *title, *help; // not yet translated; the help is optional
    size_t offset, size;      // of its field in Settings
    int32_t low, high;        // of a percentage
    // For a choice. The caller frees the options' texts.
    void (*offer)(App *app, RowOptionArray *options);
    bool holds_text;
} SettingsRow;

// The last has no name.
extern const SettingsRow SETTINGS_ROWS[];
