#include "net/finding/lan.h"

#include "net/address.h"
#include "shared/base/memory.h"

static const uint64_t MAGIC = 0x53616c69656e7431; // "Salient1"

struct LanSocket {
    uv_udp_t handle;
    LanSocketDef def;
    ByteArray outgoing;
    uint8_t incoming[LAN_QUERY_SIZE];
};

static void code(Codec *codec, LanPacket *packet) {
    uint64_t magic = MAGIC;
    codec_word(codec, &magic);
    codec_require(codec, magic == MAGIC);
    codec_flag(codec, &packet->is_answer);
    codec_word(codec, &packet->nonce);
    if (packet->is_answer) {
        codec_word(codec, &packet->server);
        codec_printable(codec, packet->host, sizeof packet->host);
        codec_integer(codec, packet->port, 1, UINT16_MAX);
        advert_code(codec, &packet->advert);
    }
}

void lan_encode(const LanPacket *packet, ByteArray *out) {
    out->count = 0;
    LanPacket copy = *packet;
    code(&(Codec){.out = out}, &copy);
    while (!packet->is_answer && out->count < LAN_QUERY_SIZE) {
        array_push(out, 0);
    }
}

// What follows the known fields is ignored, so that a later version may add some.
bool lan_decode(Bytes bytes, LanPacket *packet) {
    *packet = (LanPacket){0};
    Codec codec = {.in = bytes};
    code(&codec, packet);
    return !codec.failed && (packet->is_answer || bytes.size == LAN_QUERY_SIZE);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    LanSocket *socket = handle->data;
    *buffer = uv_buf_init((char *)socket->incoming, sizeof socket->incoming);
}

static void on_received(uv_udp_t *handle, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *source, unsigned flags) {
    (void)buffer;
    LanSocket *socket = handle->data;
    LanPacket packet;
    if (size > 0 && source && !(flags & UV_UDP_PARTIAL) &&
        lan_decode((Bytes){socket->incoming, (size_t)size}, &packet)) {
        struct sockaddr_storage from = address_copy(source);
        socket->def.heard(socket->def.user, socket, &packet, &from);
    }
}

LanSocket *lan_socket_open(const LanSocketDef *def) {
    LanSocket *socket = NEW(LanSocket);
    socket->def = *def;
    uv_udp_init(def->loop, &socket->handle);
    socket->handle.data = socket;
    if (uv_udp_bind(&socket->handle, (const struct sockaddr *)&def->address,
                    def->shared ? UV_UDP_REUSEADDR : 0) != 0 ||
        uv_udp_set_broadcast(&socket->handle, def->broadcasts) != 0 ||
        uv_udp_recv_start(&socket->handle, lend_buffer, on_received) != 0) {
        lan_socket_close(socket);
        return NULL;
    }
    return socket;
}

static void on_closed(uv_handle_t *handle) {
    LanSocket *socket = handle->data;
    array_free(&socket->outgoing);
    free(socket);
}

void lan_socket_close(LanSocket *socket) {
    if (socket) {
        uv_close((uv_handle_t *)&socket->handle, on_closed);
    }
}

void lan_socket_send(LanSocket *socket, const LanPacket *packet,
                     const struct sockaddr_storage *to) {
    lan_encode(packet, &socket->outgoing);
    uv_buf_t buffer = uv_buf_init((char *)socket->outgoing.items, socket->outgoing.count);
    uv_udp_try_send(&socket->handle, &buffer, 1, (const struct sockaddr *)to);
}
