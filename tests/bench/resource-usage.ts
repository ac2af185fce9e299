/** As `NODE_OPTIONS`, it makes the command print its peak memory and processor time as it exits. */
export const PRINT_USAGE = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("exit",()=>process.stderr.write(JSON.stringify(process.resourceUsage())+"\\n"))',
)}`;

export function usageOf({ code, stderr }: { code: number | null; stderr: string }) {
  if (code !== 0) throw new Error(stderr);
  const usage = JSON.parse(stderr.trim().split("\n").at(-1)!) as NodeJS.ResourceUsage;
  const cpuSeconds = Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e5) / 10;
  return { cpuSeconds, peakMB: Math.round(usage.maxRSS / 1024) };
}
