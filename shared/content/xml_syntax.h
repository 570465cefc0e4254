// tinyxml2, behind a C header. Only xml_parse.c uses it.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// Values and text come with their entities as they were written.
typedef struct XmlListener {
    void (*open)(void *user, const char *name, int line);
    void (*attribute)(void *user, const char *name, const char *value, int line);
    void (*text)(void *user, const char *text, int line);
    void (*literal)(void *user, const char *text, int line); // CDATA
    void (*close)(void *user);
    void (*fail)(void *user, const char *cause, int line); // the only call, if it comes
} XmlListener;

void xml_syntax_walk(const char *text, const XmlListener *listener, void *user);

#ifdef __cplusplus
}
#endif
