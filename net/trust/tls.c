// OpenSSL works between two buffers in memory, and we carry their bytes to and from the line.
#include "net/trust/tls.h"

#include <string.h>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "net/trust/layer.h"
#include "shared/base/memory.h"

enum {
    RECORD_SIZE = 16 << 10,
    WRITE_SIZE = 4 * RECORD_SIZE, // so that OpenSSL's buffer stays small
};

typedef struct Tls {
    Layer layer;
    SSL *ssl;
    bool (*allow)(void *user); // until it has been asked
    void *user;
    bool screens; // the first byte has yet to come
    bool refused;
} Tls;

static void flush(Tls *tls) {
    BIO *outgoing = SSL_get_wbio(tls->ssl);
    char *bytes = NULL;
    long size = BIO_get_mem_data(outgoing, &bytes);
    if (size > 0) {
        transport_send(tls->layer.line, (Bytes){(const uint8_t *)bytes, (size_t)size});
        (void)BIO_reset(outgoing);
    }
}

// After a call that could not go on: either it needs more bytes, or all is over.
static void check_stall(Tls *tls, int result) {
    int status = SSL_get_error(tls->ssl, result);
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    flush(tls);
    if (status == SSL_ERROR_ZERO_RETURN) {
        layer_end(&tls->layer, "the connection was closed");
    } else if (status != SSL_ERROR_WANT_READ) {
        layer_end(&tls->layer, "%s (TLS: %s)",
                  tls->layer.open ? "what came was damaged or forged" : NOT_OUR_PROTOCOL,
                  reason ? reason : "failed");
    }
}

static void learn_keys(Tls *tls) {
    Transport *transport = &tls->layer.base;
    SealKeys *keys = &transport->seal_keys;
    bool server = SSL_is_server(tls->ssl);
    tls_export(transport, "EXPERIMENTAL salient datagram id", keys->id, sizeof keys->id);
    tls_export(transport, "EXPERIMENTAL salient datagram down",
               server ? keys->outgoing : keys->incoming, SEAL_KEY_SIZE);
    tls_export(transport, "EXPERIMENTAL salient datagram up",
               server ? keys->incoming : keys->outgoing, SEAL_KEY_SIZE);
}

static void shake_hands(Tls *tls) {
    ERR_clear_error();
    int result = SSL_do_handshake(tls->ssl);
    if (tls->refused) {
        ERR_clear_error();
        layer_end(&tls->layer, "too many were connecting");
        return;
    }
    if (result != 1) {
        check_stall(tls, result);
        return;
    }
    flush(tls);
    X509 *certificate = SSL_get0_peer_certificate(tls->ssl);
    if (!certificate || !fingerprint_of(X509_get0_pubkey(certificate), &tls->layer.base.key)) {
        layer_end(&tls->layer, "the other end showed no key");
        return;
    }
    learn_keys(tls);
    layer_open(&tls->layer);
}

static void tls_begin(Layer *layer) {
    shake_hands((Tls *)layer);
}

// OpenSSL has read a whole ClientHello, and has yet to do anything costly.
static int on_client_hello(SSL *ssl, void *user) {
    (void)ssl;
    Tls *tls = user;
    tls->refused = tls->allow && !tls->allow(tls->user);
    tls->allow = NULL;
    return !tls->refused;
}

static void tls_take(Layer *layer, Bytes bytes) {
    Tls *tls = (Tls *)layer;
    if (tls->screens && bytes.size > 0) {
        tls->screens = false;
        if (bytes.data[0] != SSL3_RT_HANDSHAKE) {
            layer_end(layer, NOT_OUR_PROTOCOL);
            return;
        }
    }
    BIO_write(SSL_get_rbio(tls->ssl), bytes.data, (int)bytes.size);
    if (!layer->open) {
        shake_hands(tls);
    }
    while (layer->open && !layer->over) {
        uint8_t plain[RECORD_SIZE];
        ERR_clear_error();
        int size = SSL_read(tls->ssl, plain, sizeof plain);
        if (size <= 0) {
            check_stall(tls, size);
            return;
        }
        layer_deliver(layer, (Bytes){plain, (size_t)size});
    }
}

// Writing to memory fails only once reading has, and that is reported.
static void tls_put(Layer *layer, Bytes bytes) {
    Tls *tls = (Tls *)layer;
    for (size_t at = 0; at < bytes.size; at += WRITE_SIZE) {
        SSL_write(tls->ssl, bytes.data + at, (int)MIN(bytes.size - at, WRITE_SIZE));
        flush(tls);
    }
}

static void tls_release(Layer *layer) {
    SSL_free(((Tls *)layer)->ssl);
}

static Transport *create(Transport *line, const Identity *identity, void (*set_side)(SSL *)) {
    static const LayerOps OPS = {
        .begin = tls_begin, .take = tls_take, .put = tls_put, .release = tls_release};
    Tls *tls = NEW(Tls);
    layer_init(&tls->layer, &OPS, line);
    tls->ssl = SSL_new(identity_context(identity));
    SSL_set_bio(tls->ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    set_side(tls->ssl);
    return &tls->layer.base;
}

Transport *tls_accept(Transport *line, const Identity *identity) {
    return create(line, identity, SSL_set_accept_state);
}

Transport *tls_connect(Transport *line, const Identity *identity) {
    return create(line, identity, SSL_set_connect_state);
}

void tls_ration(Transport *transport, bool (*allow)(void *user), void *user) {
    Tls *tls = (Tls *)transport;
    tls->allow = allow;
    tls->user = user;
    tls->screens = true;
    SSL_set_cert_cb(tls->ssl, on_client_hello, tls);
}

void tls_export(Transport *transport, const char *label, void *out, size_t size) {
    Tls *tls = (Tls *)transport;
    if (SSL_export_keying_material(tls->ssl, out, size, label, strlen(label), NULL, 0, 0) != 1) {
        abort(); // only for want of memory; no key is better than a known one
    }
}
