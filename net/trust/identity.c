// Only the key is stored, as PKCS #8. TLS wants a certificate too, so one is signed afresh at each
// load; nobody reads more of it than the key.
#include "net/trust/identity.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <uv.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"
#include "shared/content/user_folder.h"

enum {
    FILE_LIMIT = 64 << 10,
    CERTIFICATE_LIMIT = 4 << 10,
};

struct Identity {
    SSL_CTX *context;
    Fingerprint fingerprint;
    uint8_t seed[SECRET_SIZE];
};

static X509 *certify(EVP_PKEY *key) {
    X509 *certificate = X509_new();
    X509_NAME *name = certificate ? X509_get_subject_name(certificate) : NULL;
    if (name &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"Salient", -1, -1,
                                   0) &&
        X509_set_issuer_name(certificate, name) &&
        ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
        ASN1_TIME_set(X509_getm_notBefore(certificate), 0) &&
        ASN1_TIME_set_string(X509_getm_notAfter(certificate), "99991231235959Z") &&
        X509_set_pubkey(certificate, key) && X509_sign(certificate, key, NULL)) {
        return certificate;
    }
    X509_free(certificate);
    return NULL;
}

// This skips only the search for an authority. The other end must still prove that it has the key.
static int accept_any_signer(X509_STORE_CTX *store, void *user) {
    (void)store;
    (void)user;
    return 1;
}

static bool configure(SSL_CTX *context, X509 *certificate, EVP_PKEY *key) {
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, NULL);
    SSL_CTX_set_cert_verify_callback(context, accept_any_signer, NULL);
    SSL_CTX_set_max_cert_list(context, CERTIFICATE_LIMIT);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    return SSL_CTX_set_num_tickets(context, 0) &&
           SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) &&
           SSL_CTX_set1_sigalgs_list(context, "ed25519") &&
           SSL_CTX_use_certificate(context, certificate) && SSL_CTX_use_PrivateKey(context, key);
}

// It takes the key, which may be NULL after a failure.
static Identity *create(EVP_PKEY *key, Error *error) {
    Identity *identity = NEW(Identity);
    identity->context = SSL_CTX_new(TLS_method());
    X509 *certificate = key ? certify(key) : NULL;
    bool made = certificate && identity->context && sodium_init() >= 0 &&
                configure(identity->context, certificate, key) &&
                fingerprint_of(key, &identity->fingerprint) &&
                EVP_PKEY_get_raw_private_key(key, identity->seed, &(size_t){SECRET_SIZE});
    X509_free(certificate);
    EVP_PKEY_free(key);
    if (!made) {
        const char *cause = ERR_reason_error_string(ERR_get_error());
        error_set(error, "cannot set up encryption: %s", cause ? cause : "no cause is given");
        identity_destroy(identity);
        return NULL;
    }
    return identity;
}

static EVP_PKEY *generate_key(void) {
    return EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");
}

Identity *identity_generate(Error *error) {
    return create(generate_key(), error);
}

static Identity *read_identity(const char *path, Error *error) {
    char *text = encoding_read_file(path, FILE_LIMIT, error);
    if (!text && access(path, R_OK) != 0) {
        return NULL;
    }
    BIO *source = BIO_new_mem_buf(text ? text : "", -1);
    // With an empty pass phrase, lest OpenSSL ask for one on the terminal.
    EVP_PKEY *key = PEM_read_bio_PrivateKey(source, NULL, NULL, (char[]){""});
    BIO_free(source);
    free(text);
    if (!key || !EVP_PKEY_is_a(key, "ED25519")) {
        EVP_PKEY_free(key);
        ERR_clear_error();
        error_set(error,
                  "%s: the key is damaged. Restore the file, or delete it to get a new key, which "
                  "those who knew the old one will be warned of",
                  path);
        return NULL;
    }
    struct stat status;
    if (stat(path, &status) == 0 && status.st_mode & (S_IRWXG | S_IRWXO)) {
        chmod(path, status.st_mode & S_IRWXU);
    }
    return create(key, error);
}

static bool write_new_key(int descriptor) {
    EVP_PKEY *key = generate_key();
    BIO *sink = BIO_new_fd(descriptor, BIO_NOCLOSE);
    bool written = key && sink && PEM_write_bio_PrivateKey(sink, key, NULL, NULL, 0, NULL, NULL) &&
                   fsync(descriptor) == 0;
    BIO_free(sink);
    EVP_PKEY_free(key);
    return written;
}

// A link never replaces a file, so of two programs that race, both end up with the winner's key.
// Some file systems have no links.
static bool publish(const char *draft, const char *path) {
    return link(draft, path) == 0 || errno == EEXIST ||
           (errno == EPERM && (file_exists(path) || rename(draft, path) == 0));
}

static bool store_new_key(const char *path, Error *error) {
    char *draft = text_format("%s.XXXXXX", path);
    int descriptor = mkstemp(draft); // for its owner alone
    bool stored =
        (descriptor >= 0 && write_new_key(descriptor) && publish(draft, path)) ||
        error_set(error, "%s: cannot write: %s", path, uv_strerror(uv_translate_sys_error(errno)));
    if (descriptor >= 0) {
        close(descriptor);
        unlink(draft);
    }
    free(draft);
    return stored;
}

Identity *identity_load(const Log *log, Error *error) {
    Error cause;
    char *path = user_folder_path(USER_DATA, "key.pem", &cause);
    bool kept = path && (file_exists(path) || store_new_key(path, &cause));
    if (!kept) {
        log_print(log, LOG_WARNING, "%s; using a temporary key, so others will not know us again",
                  cause.message);
    }
    Identity *identity = kept ? read_identity(path, error) : identity_generate(error);
    free(path);
    return identity;
}

void identity_destroy(Identity *identity) {
    if (identity) {
        SSL_CTX_free(identity->context);
        sodium_memzero(identity, sizeof *identity);
        free(identity);
    }
}

const Fingerprint *identity_fingerprint(const Identity *identity) {
    return &identity->fingerprint;
}

void identity_derive(const Identity *identity, const char *label, uint8_t out[SECRET_SIZE]) {
    crypto_auth_hmacsha256(out, (const uint8_t *)label, strlen(label), identity->seed);
}

SSL_CTX *identity_context(const Identity *identity) {
    return identity->context;
}
