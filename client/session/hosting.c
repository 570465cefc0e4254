#include "client/session/hosting.h"

#include "server/embedded.h"

Hosting *hosting_start(const SessionDef *def, ClientDef *client, Error *error) {
    EmbeddedDef server = {.options = def->match,
                          .people = def->people,
                          .listen = def->kind == SESSION_HOST,
                          .bind = def->address,
                          .port = def->port,
                          .password = def->password,
                          .finding = def->finding,
                          .repeats = def->repeats,
                          .replays = client->replays.folder,
                          .replay_quota = client->replays.quota,
                          .flat_out = def->flat_out};
    Embedded *embedded = embedded_start(&server, error);
    if (embedded) {
        client->address = NULL;
        client->replays = (ReplayPlace){0};
        client->transport = embedded_connect(embedded, client->loop);
    }
    return embedded;
}

bool hosting_stop(Hosting *hosting, Error *error) {
    return embedded_stop(hosting, error);
}

void hosting_save(Hosting *hosting, SaveOrder order) {
    embedded_save(hosting, order);
}

void hosting_report(Hosting *hosting, Snapshot *out) {
    out->port = embedded_port(hosting);
    out->reach = embedded_reach(hosting);
    out->profile = embedded_profile(hosting);
    out->saved = embedded_saved(hosting);
    out->replay = *embedded_replay(hosting);
}
