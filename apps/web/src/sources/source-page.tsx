import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { BackLink } from "../layout/back-link.tsx";
import { Page } from "../layout/page.tsx";
import { PageHeader } from "../layout/page-header.tsx";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";
import classes from "./source-page.module.css";
import { sources } from "./sources.ts";

interface Props {
  description: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame that the gallery, the marketplace and import share, as tabs of one page. */
export function SourcePage({ description, actions, children }: Props) {
  const [location] = useLocation();
  return (
    <Page>
      <BackLink href={LIBRARY_PATH} label="MCP library" />
      <div>
        <PageHeader title="Add plugins" />
        <nav aria-label="Sources" className={classes.tabs}>
          {sources.map(({ path, label, tab }) => (
            <Link key={path} href={path} aria-current={path === location ? "page" : undefined}>
              {tab ?? label}
            </Link>
          ))}
        </nav>
        <Group justify="space-between" wrap="nowrap" mih={30} mb={-8}>
          <Text c="dimmed" flex={1}>
            {description}
          </Text>
          {actions}
        </Group>
      </div>
      {children}
    </Page>
  );
}
