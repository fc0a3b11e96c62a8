import { parseKeyPairsIntoRecord } from "@opentelemetry/core";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from "@opentelemetry/sdk-trace";
import type { Logger } from "../logging/logger.ts";
import { readBatching, readSampler, readSpanLimits } from "./sdk-variables.ts";
import type { TracingSettings } from "./tracing.ts";

/** Nothing is registered globally, so a program that embeds Toolbay keeps its own set-up. */
export function createSpanProvider(settings: TracingSettings, logger: Logger) {
  const Exporter = settings.protocol === "http/json" ? JsonExporter : ProtobufExporter;
  const otlp = new Exporter({
    url: settings.url,
    headers: parseKeyPairsIntoRecord(settings.headers),
  });
  // The SDK reports a failed export only to its global logger.
  const exporter: SpanExporter = {
    export: (spans, done) =>
      otlp.export(spans, (result) => {
        const cause = result.error?.message;
        if (result.error) logger.warn({ spans: spans.length, cause }, "Spans were not exported");
        done(result);
      }),
    shutdown: () => otlp.shutdown(),
  };

  return new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": settings.serviceName }))
      .merge(detectResources({ detectors: [envDetector] })),
    sampler: readSampler(logger),
    spanLimits: readSpanLimits(),
    spanProcessors: [new BatchSpanProcessor({ exporter, ...readBatching() })],
  });
}
