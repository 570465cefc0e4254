#include "server/replication/packer.h"

static void begin_message(Packer *packer, Tick tick) {
    packer->records = records_writer(packer->buffer, tick, packer->replicator->def.extent);
}

void packer_open(Packer *packer, Replicator *replicator, MessageKind kind, const Update *update) {
    packer->replicator = replicator;
    packer->rules = update->rules;
    packer->kind = kind;
    packer->channel = kind == MESSAGE_SNAPSHOT ? update->channel : BY_STREAM;
    packer->bits = 0;
    begin_message(packer, update->observation->tick);
}

static void send_message(Packer *packer) {
    Replicator *replicator = packer->replicator;
    Flow *flow = &replicator->flow;
    Bytes bytes = records_finish(&packer->records);
    Tick tick = packer->records.tick;
    Message message = {.kind = packer->kind};
    if (packer->kind == MESSAGE_SNAPSHOT) {
        message.snapshot =
            (Snapshot){flow_number(flow, packer->channel), replicator->serial, tick, bytes};
    } else {
        message.changes = (Changes){++replicator->serial, flow->sequence, tick, bytes};
    }
    flow_spend(flow, bytes.size);
    replicator->def.send(replicator->def.user, &message, packer->channel);
}

void packer_put(Packer *packer, Record *record) {
    if (records_are_full(&packer->records)) {
        send_message(packer);
        begin_message(packer, packer->records.tick);
    }
    size_t before = packer->records.bits.used;
    records_put(&packer->records, record);
    packer->bits += packer->records.bits.used - before;
}

void packer_close(Packer *packer) {
    if (packer->kind == MESSAGE_SNAPSHOT || packer->bits > 0) {
        send_message(packer);
    }
}
