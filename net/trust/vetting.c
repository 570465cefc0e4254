#include "net/trust/vetting.h"

#include <assert.h>
#include <string.h>

#include "net/message.h"

static_assert(sizeof(Note) == 2 + 2 * PROOF_SIZE, "a note has no padding");
static_assert(PROTOCOL_VERSION <= UINT8_MAX, "a note has a byte for the version");

static void vetting_begin(Layer *layer) {
    Vetting *vetting = (Vetting *)layer;
    if (vetting->ops->begin) {
        vetting->ops->begin(vetting);
    }
}

static void vetting_take(Layer *layer, Bytes bytes) {
    Vetting *vetting = (Vetting *)layer;
    while (!layer->open && !layer->over && bytes.size > 0) {
        size_t size = MIN(bytes.size, sizeof(Note) - vetting->incoming_size);
        memcpy((uint8_t *)&vetting->incoming + vetting->incoming_size, bytes.data, size);
        bytes = (Bytes){bytes.data + size, bytes.size - size};
        vetting->incoming_size = (vetting->incoming_size + size) % sizeof(Note);
        if (vetting->incoming_size == 0 && !vetting->ops->hear(vetting, &vetting->incoming)) {
            layer_end(layer, NOT_OUR_PROTOCOL);
        }
    }
    layer_deliver(layer, bytes);
}

static void vetting_put(Layer *layer, Bytes bytes) {
    transport_send(layer->line, bytes);
}

static void vetting_release(Layer *layer) {
    Vetting *vetting = (Vetting *)layer;
    vetting->ops->release(vetting);
}

void vetting_init(Vetting *vetting, const VettingOps *ops, Transport *tls) {
    static const LayerOps OPS = {.begin = vetting_begin,
                                 .take = vetting_take,
                                 .put = vetting_put,
                                 .release = vetting_release};
    layer_init(&vetting->layer, &OPS, tls);
    vetting->ops = ops;
}

void vetting_tell(Vetting *vetting, NoteKind kind, const uint8_t *share, const uint8_t *proof) {
    Note note = {.kind = (uint8_t)kind, .version = PROTOCOL_VERSION};
    if (share) {
        memcpy(note.share, share, PROOF_SIZE);
    }
    if (proof) {
        memcpy(note.proof, proof, PROOF_SIZE);
    }
    transport_send(vetting->layer.line, (Bytes){(const uint8_t *)&note, sizeof note});
}

void vetting_pass(Vetting *vetting) {
    Layer *layer = &vetting->layer;
    layer->base.key = layer->line->key;
    layer->base.seal_keys = layer->line->seal_keys;
    layer_open(layer);
}

void vetting_refuse_version(Vetting *vetting, int of_server, int of_client) {
    layer_end(&vetting->layer, "the server speaks protocol version %d, and the client version %d",
              of_server, of_client);
}
