select work_id
from {{ ref('analysed_works') }}
{% if not var('paragraph_encoder') -%}
    where language = 'en'
{%- endif %}
