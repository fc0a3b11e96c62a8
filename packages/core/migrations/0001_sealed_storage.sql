-- Sealed values cannot be compressed, and the attempt can take longer than storing them.
ALTER TABLE "toolbay"."calls"
	ALTER COLUMN "arguments" SET STORAGE EXTERNAL,
	ALTER COLUMN "outcome" SET STORAGE EXTERNAL,
	ALTER COLUMN "input_responses" SET STORAGE EXTERNAL;
