// Loads and stores: scalar, global, buffer, private (`scratch`) and shared (`ds`).
#include "kinds.h"

enum { PAGE = 4096, PAGES = 1 << 24 };  // as in runtime.c, whose arena begins with a map of them

[[noreturn]] inline void fault_at(u64 address) {
  char message[48];
  snprintf(message, sizeof message, "memory access fault at %#lx", address);
  throw Fault{true, message};
}

inline u8 *device_bytes(Wave &w, u64 address, u32 size) {
  u64 offset = address - w.launch->host_arena;
  u8 *arena = w.launch->arena;
  if (offset / PAGE + 1 < PAGES && arena[offset / PAGE] && arena[(offset + size - 1) / PAGE]) return arena + offset;
  fault_at(address);
}

// Where a lane's bytes are, and how many of them are in range. The rest load zero, or are dropped.
struct Span { u8 *start; u32 size; };

template <class T> void move(Wave &w, const Operand &data, const Span *spans, u32 at, bool stores) {
  u32 values[64];
  if (stores) w.read(data, values);
  auto fits = [&](u32 l) { return at + sizeof(T) <= spans[l].size; };
  if (stores) {
    EACH_LANE if (fits(l)) *(T *)(spans[l].start + at) = values[l];
  } else {
    EACH_LANE values[l] = fits(l) ? *(T *)(spans[l].start + at) : 0;
    w.write(data, values);
  }
}

// The numbers of every transfer are its offset, its size, and whether it stores or extends a sign.
template <class F> void transfer(Wave &w, const Instruction &i, F locate) {
  auto [offset, size, stores, extends] = i.take<4>();
  Span spans[64];
  u64 on = w.exec();
  EACH_LANE spans[l] = on >> l & 1 ? locate(l, offset, size) : Span{};
  if (size == 1) return (extends ? &move<int8_t> : &move<u8>)(w, i.target, spans, 0, stores);
  if (size == 2) return (extends ? &move<i16> : &move<u16>)(w, i.target, spans, 0, stores);
  for (int n = 0; n < size / 4; n++) move<u32>(w, i.target + n, spans, 4 * n, stores);
}

// The low bits of its address are ignored.
INSTRUCTION(scalar_load) {
  auto [offset, size, stores, extends] = i.take<4>();
  u64 address = (w.pair(i.sources[0]) + w.word(i.sources[1]) + offset) & -u64(min(size, 4));
  u32 *to = w.scalars + i.target.code;
  memcpy(&(*to = 0), device_bytes(w, address, size), size);
  if (extends) *to = size == 1 ? int8_t(*to) : i16(*to);
}

INSTRUCTION(global) {
  u32 low[64], high[64];
  w.read(i.sources[1], low), w.read(i.sources[2], high);
  u64 base = w.pair(i.sources[0]);
  transfer(w, i, [&](u32 l, i32 offset, u32 size) {
    return Span{device_bytes(w, base + (low[l] | u64(high[l]) << 32) + offset, size), size};
  });
}

// Four scalar registers describe the buffer, and each word is checked against its length. The sum
// of a lane's offset and the constant one wraps at 32 bits: LLVM's loops rely on that before
// gfx1250. With no index, a stride only spreads the use of the caches.
INSTRUCTION(buffer) {
  u32 offsets[64];
  w.read(i.sources[1], offsets);
  u64 base = w.pair(i.sources[0]), length = w.word(i.sources[0] + 2);
  if (base >> 63) throw Fault{false, "unknown buffer: it is swizzled"};
  base = base << 16 >> 16;
  u64 start = w.word(i.sources[2]);
  transfer(w, i, [&](u32 l, i32 constant, u32 size) {
    u64 offset = start + u32(offsets[l] + constant);
    size = offset < length ? min<u64>(size, length - offset) : 0;
    return Span{size ? device_bytes(w, base + offset, size) : nullptr, size};
  });
}

INSTRUCTION(scratch) {
  u32 offsets[64], room = w.launch->private_size;
  w.read(i.sources[1], offsets);
  transfer(w, i, [&](u32 l, i32 constant, u32 size) {
    u32 offset = w.word(i.sources[0]) + offsets[l] + constant;
    if (u64(offset) + size > room) throw Fault{true, "a lane went past its private memory"};
    return Span{w.own + l * room + offset, size};
  });
}

// The fifth number is a step from lane to lane, for loads that go straight to shared memory.
INSTRUCTION(shared) {
  u32 addresses[64], room = w.launch->shared_size;
  w.read(i.sources[0], addresses);
  transfer(w, i, [&](u32 l, i32 offset, u32 size) {
    u32 address = addresses[l] + offset + l * i.numbers[4];
    return Span{w.shared + address, address < room ? min(size, room - address) : 0};
  });
}
