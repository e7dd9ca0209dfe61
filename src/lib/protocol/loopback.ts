const LOOPBACK = /^(?:https?:\/\/)?(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?:[:/]|$)/i;

/** Whether a URL, or a `Host` header, leads each device to itself. */
export const isLoopback = (address: string): boolean => LOOPBACK.test(address);

/** By this header `serve` tells the Worker its address on the network. It drops a caller's `cf-*`. */
export const LAN_ORIGIN_HEADER = 'cf-arcade-lan-origin';
