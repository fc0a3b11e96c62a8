import { Button, EmptyState } from "@mantine/core";
import { Link } from "wouter";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";

export function NotFoundPage() {
  return (
    <EmptyState
      p={64}
      title="Page not found"
      description="The address is wrong, or the page is for admins only."
    >
      <EmptyState.Actions>
        <Button component={Link} href={LIBRARY_PATH} variant="default">
          Go to the MCP library
        </Button>
      </EmptyState.Actions>
    </EmptyState>
  );
}
