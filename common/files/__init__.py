"""Reading and writing files safely, whatever they hold: YAML, schemas, locks and folders."""
