const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.+\.local)$/;

/** Where a page is, if that is somewhere that readers cannot reach. */
export function privatePlace(page: string): string | null {
  const { protocol, hostname } = new URL(page);
  if (protocol === "file:") return "a file on your computer";
  if (THIS_COMPUTER.test(hostname)) return "served only on your computer";
  return THIS_NETWORK.test(hostname) ? "served only on your network" : null;
}
