// OpenTelemetry's standard variables that only its whole SDK would read. As its specification
// asks, a value that makes no sense counts as unset.
import { getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  ParentBasedSampler,
  type Sampler,
  type SpanLimits,
  TraceIdRatioBasedSampler,
} from "@opentelemetry/sdk-trace";
import type { Logger } from "../logging/logger.ts";

export function readSampler(logger: Logger): Sampler | undefined {
  const name = getStringFromEnv("OTEL_TRACES_SAMPLER");
  if (name === undefined) return undefined;
  const ratio = getNumberFromEnv("OTEL_TRACES_SAMPLER_ARG") ?? 1;
  const roots = new Map<string, Sampler>([
    ["always_on", new AlwaysOnSampler()],
    ["always_off", new AlwaysOffSampler()],
    ["traceidratio", new TraceIdRatioBasedSampler(ratio < 0 ? 1 : ratio)],
  ]);
  const rootName = name.replace(/^parentbased_/, "");
  const root = roots.get(rootName);
  if (root) return rootName === name ? root : new ParentBasedSampler({ root });
  logger.warn({ name }, "OTEL_TRACES_SAMPLER is unknown, so parentbased_always_on is used");
  return undefined;
}

const attributeLimit = (name: string) =>
  getNumberFromEnv(`OTEL_SPAN_ATTRIBUTE_${name}`) ?? getNumberFromEnv(`OTEL_ATTRIBUTE_${name}`);

/** Toolbay's spans have no events or links to limit. */
export const readSpanLimits = (): SpanLimits => ({
  attributeCountLimit: attributeLimit("COUNT_LIMIT"),
  attributeValueLengthLimit: attributeLimit("VALUE_LENGTH_LIMIT"),
});

export const readBatching = () => ({
  scheduledDelayMillis: getNumberFromEnv("OTEL_BSP_SCHEDULE_DELAY"),
  exportTimeoutMillis: getNumberFromEnv("OTEL_BSP_EXPORT_TIMEOUT"),
  maxQueueSize: getNumberFromEnv("OTEL_BSP_MAX_QUEUE_SIZE"),
  maxExportBatchSize: getNumberFromEnv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
});
