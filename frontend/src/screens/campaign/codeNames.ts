const WORDS =
  `Acorn Amber Anchor Anvil Arrow Aspen Badger Basalt Beacon Birch Bison Bramble Bugle Candle Canyon
  Cedar Chisel Clover Cobalt Comet Copper Coral Crane Cricket Dagger Delta Ember Falcon Fennel Ferret Flint
  Gannet Garnet Glacier Granite Harvest Hazel Heron Hornet Ibis Indigo Ivory Jackal Jasper Juniper Kestrel
  Lantern Larch Lynx Magpie Mallet Maple Marble Meadow Meteor Nettle Nutmeg Onyx Orchid Osprey Otter Pebble
  Pewter Plover Quartz Quill Raven Saffron Sable Sorrel Sparrow Spindle Thistle Timber Topaz Tundra Velvet
  Walnut Willow Zephyr`.split(/\s+/);

/** Drawn at random, since everybody hears a code name, and it must say nothing of its project (41.51). */
export function newCodeName(taken: unknown[]): string {
  const free = WORDS.filter((word) => !taken.includes(word));
  const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
  return free[draw % free.length] ?? "";
}
