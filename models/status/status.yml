models:
  - name: skipped_analyses
    description: >-
      One row per analysis and work, or other subject, that it had too little to go on for. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [analysis, subject, reason]}}
    columns:
      - {name: analysis, description: "Such as `Voices`."}
      - {name: subject, description: "The work, series or column, or `corpus`."}
      - {name: reason, description: "The cause, and any cure."}
