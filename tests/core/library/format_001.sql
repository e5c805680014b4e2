-- A library written by release 0.1.0, dumped with its folder renamed to /photos. Never edit.
PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'thatphoto','001_files_and_vectors','2026-12-25 16:37:52.439226+00:00');
CREATE TABLE contents (
            sha256 TEXT PRIMARY KEY,
            lost_at INTEGER  -- Unix time when its last file went
        ) WITHOUT ROWID;
INSERT INTO "contents" VALUES('11609a145273b0f46a8c99e588c4fcd5f3a6dacb22512b5833052684d922a535',NULL);
INSERT INTO "contents" VALUES('315cddbf0638ea0e9826aee731173f1c3a49db3c7f172110e61119b016ae5a08',NULL);
INSERT INTO "contents" VALUES('8e751e7e0d2f3ec3f96e35e8b9dced921deee8a59832b5eb71149cb4e6319fac',NULL);
CREATE TABLE files (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            folder_id INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
            path BLOB NOT NULL UNIQUE,
            size INTEGER NOT NULL,
            stamp TEXT NOT NULL,  -- size and times when read; empty to have it read again
            sidecars TEXT NOT NULL,  -- the stamps of its sidecars
            kind TEXT NOT NULL,  -- photo, video or skipped
            reason TEXT,
            offline INTEGER NOT NULL DEFAULT 0,
            sha256 TEXT,
            taken TEXT,
            metadata TEXT,  -- JSON
            generation INTEGER NOT NULL  -- of the last write to this row
        );
INSERT INTO "files" VALUES(1,1,X'2F70686F746F732F636C69702E6D7034',5,'5:1798216672428815190:1798216672428815190','','video',NULL,0,NULL,NULL,NULL,3);
INSERT INTO "files" VALUES(2,1,X'2F70686F746F732F746F726E2E6A7067',7,'','','skipped','not an image, or an unsupported format',0,NULL,NULL,NULL,3);
INSERT INTO "files" VALUES(3,1,X'2F70686F746F732F6772FC6E2E6A7067',789,'789:1798216672428531259:1798216672428531259','','photo',NULL,0,'315cddbf0638ea0e9826aee731173f1c3a49db3c7f172110e61119b016ae5a08','2020-01-01T12:00:00','{"width": 64, "height": 48, "taken_source": "exif", "screenshot": false}',4);
INSERT INTO "files" VALUES(4,1,X'2F70686F746F732F747269702F626C75652E6A7067',782,'782:1798216672428052251:1798216672428052251','','photo',NULL,0,'11609a145273b0f46a8c99e588c4fcd5f3a6dacb22512b5833052684d922a535','2021-02-03T12:00:00','{"width": 64, "height": 48, "taken_source": "exif", "screenshot": false}',4);
INSERT INTO "files" VALUES(5,1,X'2F70686F746F732F7265642E6A7067',779,'779:1798216672424580281:1798216672424580281','','photo',NULL,0,'8e751e7e0d2f3ec3f96e35e8b9dced921deee8a59832b5eb71149cb4e6319fac','2019-07-14T12:00:00','{"width": 64, "height": 48, "taken_source": "exif", "screenshot": false}',5);
CREATE TABLE folders (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            path BLOB NOT NULL UNIQUE,
            offline INTEGER NOT NULL DEFAULT 0,
            mounts TEXT NOT NULL DEFAULT '{}'  -- JSON: drives and links below it; true for a link
        );
INSERT INTO "folders" VALUES(1,X'2F70686F746F73',0,'{}');
CREATE TABLE settings (key TEXT PRIMARY KEY, value);
INSERT INTO "settings" VALUES('generation',5);
INSERT INTO "settings" VALUES('id','794ad46a1dd84a9cb1b2b4ac80707dd1');
INSERT INTO "settings" VALUES('encoder','tests/colours');
CREATE TABLE vectors (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            encoder TEXT NOT NULL,
            sha256 TEXT NOT NULL,  -- imported vectors may precede their content
            vector BLOB NOT NULL,  -- little-endian float16, unit length
            UNIQUE (sha256, encoder)
        );
INSERT INTO "vectors" VALUES(1,'tests/colours','315cddbf0638ea0e9826aee731173f1c3a49db3c7f172110e61119b016ae5a08',X'0000003C00001024000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "vectors" VALUES(2,'tests/colours','11609a145273b0f46a8c99e588c4fcd5f3a6dacb22512b5833052684d922a535',X'00001024003C0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "vectors" VALUES(3,'tests/colours','8e751e7e0d2f3ec3f96e35e8b9dced921deee8a59832b5eb71149cb4e6319fac',X'003C000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX files_folder ON files (folder_id, kind);
CREATE INDEX files_sha256 ON files (sha256);
CREATE INDEX files_generation ON files (generation);
CREATE INDEX vectors_encoder ON vectors (encoder);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('folders',1);
INSERT INTO "sqlite_sequence" VALUES('files',5);
INSERT INTO "sqlite_sequence" VALUES('vectors',3);
COMMIT;
